import { h, t } from "../../../../web/kit.js";
import { fitted, icon } from "../../../../web/print-kit.js";
import { splitQuestion } from "../question/card.js";

/** @typedef {"light" | "dark"} Side */
/** @typedef {{ question: string, level?: number | null, side?: Side | null }} Question */
/** A card's face. With no question, it is a plain back. @typedef {{ level: number | null, side: Side, question?: string }} Face */

const ICONS = {
  light:
    "M12 7a5 5 0 1 0 0 10a5 5 0 0 0 0-10zM12 1.5v2.5M12 20v2.5M1.5 12H4M20 12h2.5M4.6 4.6l1.7 1.7M17.7 17.7l1.7 1.7M4.6 19.4l1.7-1.7M17.7 6.3l1.7-1.7",
  dark: "M11 2.5A9.6 9.6 0 1 0 21.3 14.5C14 17 8 10 11 2.5z",
};

/**
 * Put questions back to back: a light and a dark one of the same level, or one that suits both
 * sides on both. Where only one side is wanted, or the deck has no sides, the backs are plain.
 * @param {Question[]} questions @param {Side | null} only @returns {Face[][]}
 */
export function pairUp(questions, only) {
  const single = only ?? (questions.some(({ side }) => side) ? null : "light");
  return [1, 2, 3, null].flatMap((level) => {
    const stack = questions.filter((one) => (one.level ?? null) === level);
    /** Those for both sides come first, so that each meets itself. @param {Side} side */
    const on = (side) =>
      [...stack.filter((one) => !one.side), ...stack.filter((one) => one.side === side)].map(
        (one) => one.question,
      );
    const [fronts, backs] = single ? [on(single), []] : [on("light"), on("dark")];
    return Array.from({ length: Math.max(fronts.length, backs.length) }, (_, n) => [
      { level, side: single ?? "light", question: fronts[n] },
      { level, side: single ?? "dark", question: backs[n] },
    ]);
  });
}

/** @param {Face} face */
export function questionCard({ level, side, question }) {
  const pips = [1, 2, 3].map((n) => h("i", { class: { lit: level && n <= level } }));
  return h(
    `div.card.question.${side}.level-${level ?? "any"}`,
    null,
    h(
      "div.head",
      null,
      h(
        "b.level",
        null,
        level && pips,
        level ? t("matchme.level", { level }) : t("matchme.print.box.anyLevel"),
      ),
      h("span.mood", null, t(`matchme.print.box.sideNames.${side}`), icon(ICONS[side])),
    ),
    question ? asking(question) : h("div.plain", null, icon(ICONS[side])),
    h("p.foot", null, t("matchme.about.title")),
  );
}

/** @param {string} question */
function asking(question) {
  const [leadIn, rest] = splitQuestion(question);
  return fitted(leadIn && [h("span", null, leadIn), " "], h("strong", null, rest));
}
