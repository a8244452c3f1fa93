export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Make a change to the page, and slide whatever has a `data-slide` name to its new place.
 * @param {() => void} change
 */
export function sliding(change) {
  if (prefersStillness()) return change();
  const before = new Map(sliders().map((node) => [node.dataset.slide, placeOf(node)]));
  change();
  const moves = sliders().map((node) => ({ node, to: placeOf(node) }));
  for (const { node, to } of moves) {
    const from = before.get(node.dataset.slide) ?? to;
    const [x, y] = [from.x - to.x, from.y - to.y];
    if (Math.hypot(x, y) > 8) {
      const frames = { transform: [`translate(${x}px, ${y}px)`, "none"] };
      node.animate(frames, { duration: 550, easing: "cubic-bezier(.3, 0, .2, 1.15)" });
    }
  }
}

function sliders() {
  return /** @type {HTMLElement[]} */ ([
    ...document.querySelectorAll("[data-slide]:not([hidden])"),
  ]);
}

/** Within its `data-stage`, and by layout, so scrolling and animations do not count as moves. */
function placeOf(/** @type {HTMLElement} */ node) {
  const place = { x: 0, y: 0 };
  for (
    let at = node;
    at && !at.hasAttribute("data-stage");
    at = /** @type {any} */ (at.offsetParent)
  ) {
    place.x += at.offsetLeft;
    place.y += at.offsetTop;
  }
  return place;
}
