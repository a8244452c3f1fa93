import { h, prefersStillness, render } from "../../../../web/kit.js";
import { frontInMood } from "./character.js";

const [TURN_MS, FLIGHT_MS] = [300, 1100];

/**
 * Show a set where it lay, turn its last card, then send it to its owner.
 * @param {TompkinTable} table @param {Wire.TompkinTaken} set
 * @param {Wire.TompkinFaceUp[]} seen the cards that were up already
 * @returns {Promise<unknown>} when it has landed
 */
export function fly(table, { seat, face, positions, partners }, seen) {
  const owner = document.querySelector(`[data-seat="${seat}"]`)?.getBoundingClientRect();
  const still = prefersStillness();
  const flights = positions.map(async (position) => {
    const gap = document.querySelector(`.gap[data-position="${position}"]`);
    if (!gap || !owner) return;
    const card = gap.appendChild(document.createElement("span"));
    card.className = "flying up shown";
    const front = frontInMood(table, face, "collected", partners.includes(position));
    render(card, h("span.sides", null, h("span.back"), front));
    if (!still && !seen.some((one) => one.position === position)) {
      card.children[0].animate({ transform: ["rotateY(0)", "rotateY(180deg)"] }, TURN_MS);
    }
    await card.animate(still ? null : path(gap.getBoundingClientRect(), owner), FLIGHT_MS).finished;
    card.remove();
  });
  return Promise.all(flights);
}

/** @param {DOMRect} from @param {DOMRect} to */
function path(from, to) {
  const across = to.right - (from.left + from.width / 2);
  const down = to.top + to.height / 2 - (from.top + from.height / 2);
  return [
    { transform: "none" },
    { transform: "none", offset: TURN_MS / FLIGHT_MS },
    { transform: "scale(1.12) rotate(-4deg)", offset: 0.35 },
    { transform: "none", offset: 0.65, easing: "ease-in" },
    { transform: `translate(${across}px, ${down}px) rotate(360deg) scale(0.3)` },
  ];
}
