// A member's own score. The server does not keep one, so it is counted on their device.

import { h, recall, remember, t } from "../../../../web/kit.js";

/** By poll. A part is null if the member left it out. @typedef {Record<number, { matched: boolean | null, won: boolean | null }>} Outcomes */

const KEY = "matchme audience";

const gameOf = (/** @type {MatchmeMember} */ { room }) => `${room.code} ${room.game_id}`;

/** @param {MatchmeMember} table @returns {Outcomes} */
const outcomes = (table) =>
  recall(KEY, /** @type {Record<string, Outcomes>} */ ({}))[gameOf(table)] ?? {};

/** A vote at the table may change the outcome, so the latest counts. @param {MatchmeMember} table */
export function noteOutcome(table) {
  const { poll, answer, choice, matched } = table.member;
  const { right, answers } = table.audience;
  if (poll === null || !(answer || choice)) return;
  const outcome = {
    // With no board there was nothing to miss.
    matched: answer && answers.length > 0 ? matched !== null : null,
    won: choice && right ? choice === right : null,
  };
  remember(KEY, { [gameOf(table)]: { ...outcomes(table), [poll]: outcome } });
}

/** @param {MatchmeMember} table @param {boolean} final whether to give the member a title */
export function scorecard(table, final) {
  const all = Object.values(outcomes(table));
  const [matched, won] = /** @type {const} */ (["matched", "won"]).map((part) => ({
    right: all.filter((one) => one[part]).length,
    total: all.filter((one) => one[part] !== null).length,
  }));
  const share = matched.right / matched.total;
  const title = share >= 2 / 3 ? "mindReader" : share >= 1 / 3 ? "inTune" : "original";
  /** @param {string} label @param {typeof won} score */
  const figure = (label, score) =>
    score.total > 0 && h("p", null, h("b", null, t("matchme.audience.outOf", score)), " ", label);
  return (
    matched.total + won.total > 0 &&
    h(
      "section.paper.scorecard",
      null,
      final && matched.total > 0 && h("h2", null, t(`matchme.audience.titles.${title}`)),
      figure(t("matchme.audience.crowdMatches"), matched),
      figure(t("matchme.audience.betsWon"), won),
    )
  );
}
