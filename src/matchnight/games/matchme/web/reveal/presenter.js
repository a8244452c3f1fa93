// Mike, the microphone who presents the show.

import { h, t } from "../../../../web/kit.js";

/** His eyebrows and mouth. @type {Record<Wire.MatchmeRemark["mood"], [string, string]>} */
const FACES = {
  happy: ["M28 29q8-7 16-1M56 28q8-6 16 1", "M33 56q17 4 34 0q-3 17-17 17t-17-17z"],
  amazed: ["M28 25q8-9 16-3M56 22q8-6 16 3", "M50 55a8 10 0 1 0 .1 0z"],
  sad: ["M27 32q10 0 16-7M57 25q6 7 16 7", "M38 68q12-14 24 0q-12-5-24 0z"],
  sly: ["M28 33l17 2M56 27q8-9 17-2", "M36 62q17 3 31-7q-7 17-31 7z"],
  nervous: ["M28 29l15-5M57 24l15 5", "M34 59h32v9h-32zM42 59v9M50 59v9M58 59v9"],
};

/** @param {Wire.MatchmeRemark["mood"]} mood */
export function mike(mood) {
  const [brows, mouth] = FACES[mood];
  const path = (/** @type {string} */ d, fill = "none") => h("path", { d, fill });
  const eye = (/** @type {number} */ cx) => [
    h("ellipse", { cx, cy: 42, rx: 8, ry: mood === "sly" ? 6 : 9, fill: "#fff" }),
    h("circle", { cx: cx + 2, cy: mood === "sad" ? 45 : 42, r: mood === "amazed" ? 1 : 2.4 }),
  ];
  return h(
    "span.mike",
    { key: mood, "data-mood": mood },
    h(
      "svg",
      { viewBox: "0 0 100 130", role: "img", "aria-label": t("matchme.presenter.name") },
      path("M33 80h34l-6 47H39z", "#2bb5a0"),
      path("M50 9a37 38 0 1 0 .1 0z", "#dfe5f2"),
      path("M15 48l5 5M16 58l7-7M85 48l-5 5M84 58l-7-7"),
      path("M22 21C18 3 42 0 58 4q14 3 25-2q3 15-9 18q-24-7-52 1z", "#ffc940"),
      eye(37),
      eye(63),
      path(brows),
      path(mouth, mood === "nervous" ? "#fff" : "#b3261e"),
      mood === "nervous" && path("M88 24q-9 14 0 14t0-14z", "#8fdcff"),
      path("M50 92L26 81v23zl24-11v23z", "#f0564a"),
      path("M50 87a5 5 0 1 0 .1 0z", "#ffc940"),
    ),
  );
}

/** @param {MatchmeTable} table @param {Wire.MatchmeRemark} remark */
export function wordsOf(table, { topic, line, seats, figure }) {
  const [name, other] = seats.map((seat) => table.name(seat, 18));
  return t(`matchme.presenter.lines.${topic}.${line}`, { name, other, figure });
}

/** With nothing to say he stays on a TV, but leaves a phone its room. @param {MatchmeTable} table */
export function presenter(table) {
  const { remark, level } = table.game;
  if (table.options.pad || !(remark || table.tv)) return null;
  const words = remark && wordsOf(table, remark);
  return h(
    "div.presenter",
    null,
    mike(remark?.mood ?? (level > 1 ? "sly" : "happy")),
    words && h("p", { key: words }, words),
  );
}
