// Tapping on and on must not press the button that takes the first one's place. The browser's own
// count of clicks is not enough: for a finger, it starts again after three.

const PAUSE_MS = 500;
const REACH_PX = 48;

/** @type {PointerEvent | null} */
let last = null;
let again = false;

addEventListener(
  "pointerdown",
  (touch) => {
    again =
      touch.pointerType === "touch" &&
      last !== null &&
      touch.timeStamp - last.timeStamp < PAUSE_MS &&
      Math.hypot(touch.clientX - last.clientX, touch.clientY - last.clientY) < REACH_PX;
    last = touch;
  },
  true,
);

/** Whether a click only carries on from the one before. A key press never does. */
export const isRepeat = (/** @type {MouseEvent} */ click) =>
  click.detail > 1 || (click.detail === 1 && again);
