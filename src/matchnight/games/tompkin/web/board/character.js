// The characters, and how they take being found, missed and collected.

import { h, t } from "../../../../web/kit.js";
import { front, photoOf, TINTS } from "./face.js";

/** @typedef {"found" | "missed" | "collected"} Mood */

/**
 * Each one's move when found, which is an animation of styles/characters.css, and its eyes in
 * art/symbols.svg, as x, y and radius.
 * @type {Record<string, { move: string, eyes: number[][] }>}
 */
// biome-ignore format: a table
const CAST = {
  ghost: { move: "loom", eyes: [[35, 34, 9], [56, 33, 9]] },
  owl: { move: "tilt", eyes: [[35, 49, 11], [65, 49, 11]] },
  witch: { move: "twirl", eyes: [[37, 61, 8], [56, 61, 8]] },
  skeleton: { move: "rattle", eyes: [[39, 28, 10], [61, 28, 10]] },
  bat: { move: "flap", eyes: [[40, 43, 9], [60, 43, 9]] },
  pumpkin: { move: "wobble", eyes: [[35, 58, 10], [65, 58, 10]] },
  mummy: { move: "lurch", eyes: [[36, 35, 9.5], [57, 35, 9]] },
  cat: { move: "leap", eyes: [[31, 39, 9.5], [55, 39, 9.5]] },
  spider: { move: "dangle", eyes: [[39, 51, 10.5], [61, 51, 10.5]] },
  frog: { move: "leap", eyes: [[30, 21, 10], [70, 21, 10]] },
  wolf: { move: "howl", eyes: [[45, 33, 9.5]] },
};
const EYES = { found: null, missed: "#eye-dizzy", collected: "#eye-star" };

/** @param {TompkinTable} table @param {string} face */
const isCharacter = (table, face) => !table.game.words && face in CAST && !photoOf(table, face);

/** @param {string} face @param {Mood} [mood] */
function character(face, mood) {
  const { move, eyes } = CAST[face];
  const href = mood && EYES[mood];
  const [x, y, radius] = eyes[0];
  return h(
    "svg.face",
    { "aria-hidden": true, viewBox: "0 0 100 100", "data-mood": mood, style: { move } },
    h("use", { href: `#${face}` }),
    href &&
      eyes.map(([x, y, r]) => h("use", { href, x: x - r, y: y - r, width: 2 * r, height: 2 * r })),
    mood === "missed" &&
      h("use", { href: "#tear", x: x - radius - 6, y: y + radius - 3, width: 12, height: 17 }),
  );
}

/** @param {string} face @param {Mood} [mood] */
export const characterCard = (face, mood) =>
  h("span.front", { style: { tint: TINTS[face] } }, character(face, mood));

/** The front of any card. Only a character has moods. @param {TompkinTable} table @param {string} face @param {Mood} mood @param {boolean} partner */
export const frontInMood = (table, face, mood, partner) =>
  isCharacter(table, face) ? characterCard(face, mood) : front(table, face, partner);

/** How the cards that are up feel. @param {TompkinTable} table @returns {Mood} */
export const moodOf = (table) => (table.game.phase.type === "flipping" ? "found" : "missed");

/** What the latest character has to say. @param {TompkinTable} table */
export function remark(table) {
  const { up, taken, words, pictures } = table.game;
  const face = (up.length ? up : table.local.took ? taken : []).slice(-1)[0]?.face;
  const mood = up.length ? moodOf(table) : "collected";
  const speaks = face && isCharacter(table, face);
  return (
    !words &&
    Object.keys(pictures).length < 2 &&
    h(
      "div.remark",
      { "aria-hidden": true },
      speaks &&
        h(
          "div",
          { key: `${face} ${mood} ${up.length}` },
          character(face, mood),
          h("p", null, t(`tompkin.remarks.${face}.${mood}`)),
        ),
    )
  );
}

/** The whole school in a row, as an audience. @param {Mood} [mood] */
export const audience = (mood) =>
  h(
    "div.school-audience",
    { "aria-hidden": true },
    Object.keys(CAST).map((face, place) => h("span", { style: { place } }, character(face, mood))),
  );
