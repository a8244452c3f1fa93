import { h, t } from "../../../../web/kit.js";
import { crowd } from "./crowd.js";

/**
 * The lead-in up to a colon, as in "We asked 100 cats:", and the question itself. Any language's
 * lead-in will do, and there need not be one.
 * @param {string} question
 */
export function splitQuestion(question) {
  // French puts a space before these marks, and a line must not break there.
  const text = question.replace(/ ([:;?!»])/g, "\u00a0$1");
  const [, leadIn, rest] = /^([^:?]{1,80}:)\s+(.+)$/.exec(text) ?? ["", "", text];
  return [leadIn, rest];
}

/** @param {MatchmeTable} table @param {Wire.MatchmeCard} card @param {boolean} asking */
export function questionCard(table, { question, side, level, language, emoji }, asking) {
  const [leadIn, rest] = splitQuestion(question);
  const { phase } = table.game;
  const author = "spread" in phase && phase.spread?.author;
  return h(
    "section.question",
    {
      key: question,
      class: { [side]: true, asking, short: rest.length <= 60, long: rest.length > 110 },
    },
    asking && levelLine(table, level),
    h(
      "p",
      { dir: "auto", lang: language },
      leadIn && [h("span", null, leadIn), " "],
      h("strong", null, rest),
    ),
    author && h("b", null, t("matchme.pool.by", { name: table.name(author) })),
    asking && matchSize(table),
    asking && !table.options.pad && crowd(emoji),
  );
}

/** @param {MatchmeTable} table @param {number} level */
export function levelLine(table, level) {
  const { reader } = table.game;
  const yours = table.mine.includes(reader) && !table.shared;
  const pips = [1, 2, 3].map((n) => h("i", { class: { lit: n <= level } }));
  return h(
    "div.level",
    null,
    h(
      "span",
      null,
      h("span.pips", { "aria-hidden": true }, pips),
      h("b", null, t("matchme.level", { level })),
      ` · ${t("matchme.worth", { count: level })}`,
    ),
    h(
      "span.reader",
      { class: { yours } },
      yours ? t("matchme.youRead") : t("matchme.reads", { name: table.name(reader) }),
    ),
  );
}

/** @param {MatchmeTable} table */
export const matchSize = ({ game }) =>
  game.match_size > 2 && h("b.match-size", null, t("matchme.matchSize", { size: game.match_size }));
