// The timing of the reveal. The stylesheet plays it, so the page is drawn only once.

import { sound } from "../../../../web/kit.js";
import { EFFECTS } from "../effects.js";

/** The end of the reveal, in which lone answers droop and the chips turn. */
const CLOSING_SECONDS = 0.7;
const HIGHEST_SEMITONES = 14;

/**
 * When each slip lands: one from every pile first, in seat order, so that the matches come last.
 * A slip is known by its first seat.
 * @param {MatchmeTable} table @param {Array<Array<{ seats: string[] }>>} piles their slips
 * @param {{ elapsed: number, length: number }} reveal in seconds
 */
export function timetable(table, piles, { elapsed, length }) {
  const seating = table.game.markers.map(({ seat }) => seat);
  const order = piles
    .flatMap((pile) =>
      pile.map(({ seats }, index) => ({ seat: seats[0], depth: index + seats.length })),
    )
    .sort((a, b) => a.depth - b.depth || seating.indexOf(a.seat) - seating.indexOf(b.seat))
    .map(({ seat }) => seat);
  const pace = (length - CLOSING_SECONDS) / order.length;
  const delay = (/** @type {number} */ seconds) => `${(seconds - elapsed).toFixed(2)}s`;
  return {
    landing: (/** @type {string} */ seat) => delay(order.indexOf(seat) * pace),
    closing: delay(length - CLOSING_SECONDS),
  };
}

/**
 * Sounds follow the animations, so they stop if someone says "Wait!".
 * @param {MatchmeTable} table @param {boolean} scrolls whether the page follows the answers down
 */
export const followReveal = (table, scrolls) => (/** @type {AnimationEvent} */ event) => {
  const { animationName: name, target } = event;
  const { local } = table;
  if (name === "answer-lands" || name === "answer-collides") {
    local.landed = (local.landed ?? 0) + 1;
    sound(table, EFFECTS.land, 0.15, Math.min(2 * (local.landed - 1), HIGHEST_SEMITONES));
    const slip = /** @type {Element} */ (target).parentElement;
    if (scrolls) slip?.scrollIntoView({ block: "nearest", behavior: "smooth" });
  } else if (name === "match-stamped") sound(table, EFFECTS.match);
  else if (name === "answer-droops" && !local.drooped) {
    local.drooped = true;
    sound(table, EFFECTS.lone);
  }
};
