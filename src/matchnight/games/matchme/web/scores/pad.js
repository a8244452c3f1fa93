import {
  button,
  configure,
  dock,
  fold,
  h,
  historyFold,
  list,
  move,
  nameTag,
  pick,
  prompt,
  t,
  toggle,
} from "../../../../web/kit.js";
import { levelLine, matchSize } from "../question/card.js";
import { BETS } from "../question/chip.js";

/** @param {MatchmeTable} table @param {Wire.MatchmeOnPaper} phase */
export function pad(table, { card, history }) {
  const heading =
    !card &&
    h("section.question.light", null, levelLine(table, table.game.level), matchSize(table));
  if (!table.can("matchme.tally"))
    return [
      heading,
      prompt(
        table,
        t("matchme.pad.guessing", { names: list(table.names(table.game.guessers), 8) }),
      ),
    ];
  return [
    heading,
    entry(table, history[history.length - 1]),
    card && move(table, "quiet", t("matchme.answering.skip"), { type: "matchme.skip" }),
  ];
}

/** @param {MatchmeTable} table @param {Wire.MatchmeOutcome[]} history */
export function padHistory(table, history) {
  let round = 0;
  const lines = history.map(({ level, matched, bets, gains }) => {
    if (level === 1) round += 1;
    const right = table.names(Object.keys(bets).filter((seat) => gains[seat]));
    const wrong = table.names(Object.keys(bets).filter((seat) => !gains[seat]));
    return [
      matched.length
        ? t("matchme.pad.history.matched", { round, level, names: table.names(matched) })
        : t("matchme.pad.history.noMatch", { round, level }),
      right.length ? t("matchme.pad.history.right", { names: right, count: right.length }) : "",
      wrong.length ? t("matchme.pad.history.wrong", { names: wrong, count: wrong.length }) : "",
    ].join(" ");
  });
  return historyFold(lines);
}

/** @param {MatchmeTable} table */
export function questionsToggle(table) {
  const showQuestions = async (/** @type {boolean} */ on) =>
    (await configure(table, { pad_questions: on })) && table.send({ type: "matchme.skip" });
  return (
    table.can("configure") &&
    h(
      "div.felt",
      null,
      toggle(t("matchme.pad.questions"), table.options.pad_questions, showQuestions),
    )
  );
}

/**
 * On the pad the level comes back as it was entered, so that one mistake takes one tap to mend.
 * @param {MatchmeTable} table @param {Wire.MatchmeOutcome} [last]
 */
export async function undo(table, last) {
  if ((await table.send({ type: "matchme.take_back" })) && last)
    table.set({ matched: last.matched, bets: last.bets });
}

/** @param {MatchmeTable} table @param {Wire.MatchmeOutcome} [last] */
function entry(table, last) {
  const { guessers, bettors, match_size } = table.game;
  /** @type {string[]} */
  const matched = guessers.filter((seat) => table.local.matched?.includes(seat));
  /** @type {Record<string, import("../question/chip.js").Bet>} */
  const bets = table.local.bets ?? {};
  const flip = (/** @type {string} */ seat) =>
    table.set({
      matched: matched.includes(seat)
        ? matched.filter((other) => other !== seat)
        : [...matched, seat],
    });
  // With it, the tap guard tells this level's "Undo" and "Nobody matched" from the next one's.
  const { step } = table.view;
  const tooFew = matched.length > 0 && matched.length < match_size;
  const score = matched.length
    ? t("matchme.pad.score", { count: matched.length })
    : t("matchme.pad.nobody");
  const missing = bettors.filter((seat) => !bets[seat]).length;
  const names = guessers.map((seat) =>
    h(
      "button.pad-name",
      {
        key: seat,
        type: "button",
        "aria-pressed": matched.includes(seat),
        onclick: () => flip(seat),
      },
      nameTag(table, seat),
      matched.includes(seat) && h("span", { "aria-hidden": true }, "✓"),
    ),
  );
  /** @type {Array<[import("../question/chip.js").Bet, string]>} */
  const sides = BETS.map((bet) => [bet, t(`matchme.bets.${bet}`)]);
  return [
    prompt(table, t("matchme.pad.who"), true),
    h("div.pad-names", null, names),
    bettors.length > 0 &&
      h(
        "section.paper.stack.pad-bets",
        null,
        h("h2", null, t("matchme.pad.bets")),
        missing > 0 && h("p.help", null, t("matchme.pad.missing", { count: missing })),
        bettors.map((seat) =>
          pick(table.name(seat), sides, bets[seat], (bet) =>
            table.set({ bets: { ...bets, [seat]: bet } }),
          ),
        ),
      ),
    dock(
      table.can("matchme.take_back") &&
        button("plain", t("play.undo"), () => undo(table, last), { "data-moment": step }),
      move(
        table,
        "primary",
        tooFew ? t("matchme.pad.tooFew", { size: match_size }) : score,
        { type: "matchme.tally", matched, bets },
        { key: "score", disabled: tooFew, "data-moment": !matched.length && step },
      ),
    ),
  ];
}

/** The pad column of each player at this device. @param {MatchmeTable} table */
export function columns(table) {
  if (table.options.pad) return null;
  return table.hand.columns.map(({ seat, lines }) => {
    const marks = table.game.markers.find((marker) => marker.seat === seat)?.marks ?? 0;
    const written = lines.filter(({ answer, bet }) => answer || bet);
    const rows = written.map(({ level, answer, bet, gain }) =>
      h(
        "li",
        null,
        h("small", null, t("matchme.level", { level })),
        bet ? h("i", null, t(`matchme.track.betOn.${bet}`)) : h("bdi", null, answer),
        h("b", null, gain > 0 && `+${gain}`),
      ),
    );
    const head = h(
      "p",
      null,
      h("b", null, table.name(seat)),
      h("span", null, t("matchme.track.marks", { count: marks })),
    );
    return (
      rows.length > 0 &&
      fold(
        t("matchme.track.column", { name: table.name(seat) }),
        h("div.pad-column", null, head, h("ol", null, rows)),
      )
    );
  });
}
