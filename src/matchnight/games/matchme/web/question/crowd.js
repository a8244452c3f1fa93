import { h } from "../../../../web/kit.js";

const ANYONE = "👩 👴 🧒 🧔 👵 👨 👧";
const ROWS = 4;
/** Each row is five interleaved lines of five figures: a browser moves 20 things, and not 100. */
const LINES = 5;

/** The hundred who were asked. @param {string | null} emoji one, or several with spaces between */
export function crowd(emoji) {
  const kinds = (emoji ?? ANYONE).split(" ");
  const lines = Array.from({ length: ROWS * LINES }, (_, n) => {
    const figures = Array.from({ length: LINES }, (_, i) => kinds[(n * 3 + i) % kinds.length]);
    const style = { row: Math.floor(n / LINES), place: n % LINES, lag: (n * 7) % 11 };
    return h("i", { "data-figures": figures.join(" "), style });
  });
  return h("div.crowd", { "aria-hidden": true }, lines);
}
