import {
  button,
  countdown,
  dock,
  h,
  hint,
  list,
  move,
  prefersStillness,
  prompt,
  t,
} from "../../../../web/kit.js";
import { skipAfterAsking } from "../question/answering.js";
import { challenger, hider } from "./challenge.js";
import { answerOf, isHidden, piles } from "./spread.js";
import { audienceSurvey } from "./survey.js";

/** @param {MatchmeTable} table @param {Wire.MatchmeJudging} phase */
export function judging(table, phase) {
  const { screened } = table.hand;
  const showAll = (/** @type {string} */ look) =>
    move(table, look, t("matchme.review.showAll"), { type: "matchme.go_on" });
  if (!screened && !table.can("matchme.hide_audience")) {
    const status = phase.screening ? t("matchme.review.screening") : t("matchme.review.judging");
    return [prompt(table, status), dock(showAll("primary"))];
  }
  if (!table.local.peeking) {
    const peek = button("primary", t("matchme.review.peek"), () => table.set({ peeking: true }), {
      "data-focus": true,
    });
    return [
      prompt(table, t("matchme.review.peekHelp"), true),
      h("div.buttons", null, showAll("plain"), peek),
    ];
  }
  return [
    prompt(table, t("matchme.review.screen"), true),
    screened && piles(table, screened, hider(table, screened)),
    audienceSurvey(table, phase.card),
    screened && h("p.hint", null, t("matchme.review.screenHelp")),
    // Below the answers and not in the dock, so that the host scrolls past them all first.
    h("div.buttons", null, skipAfterAsking(table), showAll("primary")),
  ];
}

/** A host who asked to check the answers must know when that is off. @param {MatchmeTable} table */
export function screeningWarning(table) {
  const names = table.names(table.players.filter(({ hosts }) => hosts).map(({ id }) => id));
  const isOff = table.you.host && table.options.screening && !table.options.pad && names.length > 0;
  return (
    isOff &&
    h(
      "p.banner",
      { role: "status" },
      t("matchme.review.screeningOff", { names, count: names.length }),
    )
  );
}

/** @param {MatchmeTable} table @param {Wire.MatchmeReview} phase */
export function review(table, phase) {
  const { spread, poll } = phase;
  const held = phase.review_seconds === null;
  if (isRevealing(table, phase)) return reveal(table, phase);
  if (table.local.landed) scrollTo(0, 0);
  Object.assign(table.local, { landed: 0, joinedAt: null });
  const answers = piles(table, spread, challenger(table));
  if (poll) return [ballot(table, spread, poll), answers];
  // "Wait!" has the same place here as on the score screen, in case a tap comes a moment late.
  const scores = table.can("matchme.score");
  const talk = table.can("matchme.propose")
    ? t("matchme.review.talk")
    : t("matchme.review.talking");
  const scoring = table.tv ? t("matchme.review.scoringOnTv") : t("matchme.review.scoring");
  return [
    prompt(table, held ? talk : [scoring, countdown(table, { chosen: false })]),
    // Before the answers, so that a keyboard reaches it first. The stylesheet shows it last.
    dock(
      move(table, scores ? "plain" : "primary", t("matchme.review.wait"), { type: "matchme.wait" }),
      move(table, "primary", t("matchme.review.score"), { type: "matchme.score" }),
      held &&
        !scores &&
        h("p", null, t("matchme.review.closer", { name: table.name(table.game.reader) })),
    ),
    suggestions(table, phase),
    answers,
    !table.tv && audienceSurvey(table, spread.card),
  ];
}

/**
 * Going by the server's timer, a screen that is reloaded joins the reveal where the others are.
 * @param {MatchmeTable} table @param {Wire.MatchmeReview} phase
 */
const revealLeft = (table, { review_seconds }) =>
  review_seconds === null ? 0 : (table.remaining ?? 0) - review_seconds;

/** @param {MatchmeTable} table @param {Wire.MatchmeReview} phase */
export const isRevealing = (table, phase) =>
  (revealLeft(table, phase) > 0 || phase.review_seconds === 0) &&
  phase.spread.piles.length > 0 &&
  !prefersStillness() &&
  !table.room.paused;

/** The screen while the answers land. @param {MatchmeTable} table @param {Wire.MatchmeReview} phase */
export function reveal(table, phase) {
  const { spread, reveal_seconds: length } = phase;
  const elapsed = Math.max(0, length - revealLeft(table, phase));
  // A host who plays is more likely to be objecting, so their tap opens the sheet, which can hide too.
  const watchesOver = table.options.screening || !table.hand.columns.length;
  const canHide = table.can("matchme.hide");
  const tap = canHide ? (watchesOver ? hider(table, spread) : challenger(table)) : null;
  if (elapsed < length) table.redrawIn((length - elapsed) * 1000 + 10);
  // The animations count from when this screen first drew them.
  table.local.joinedAt = table.local.joinedAt ?? elapsed;
  // On a small screen the page follows the answers down, unless the host is aiming at one.
  const scrolls = !table.tv && !(canHide && watchesOver);
  const timing = { elapsed: table.local.joinedAt, length, scrolls };
  const sketch = piles(table, spread, tap, { reveal: timing });
  const help = canHide && watchesOver && h("p.hint", null, t("matchme.review.tapToHide"));
  return [prompt(table, t("matchme.review.revealing")), sketch, help];
}

/** Votes that the table may want to call. @param {MatchmeTable} table @param {Wire.MatchmeReview} phase */
function suggestions(table, { spread, suggestions: near, doubts }) {
  const offer =
    (/** @type {"merge" | "split"} */ motion) =>
    (/** @type {string[]} */ [seat, other]) => {
      const label = t(`matchme.review.suggest.${motion}`, {
        a: answerOf(spread, seat),
        b: answerOf(spread, other),
      });
      return (
        move(table, "plain", label, { type: "matchme.propose", motion, seat, other }) ||
        h("p.hint", null, label)
      );
    };
  return h("div.buttons.suggestions", null, near.map(offer("merge")), doubts.map(offer("split")));
}

/** @param {MatchmeTable} table @param {Wire.MatchmeSpread} spread @param {Wire.MatchmePoll} poll */
function ballot(table, spread, { proposal, yes, no, waiting }) {
  const [a, b] = [proposal.seats[0], proposal.others[0]].map((seat) => answerOf(spread, seat));
  const votes = table.can("matchme.ballot");
  const unseen = !proposal.others.length && isHidden(spread, proposal.seats[0]);
  const motion = unseen
    ? t(`matchme.review.hiddenMotions.${proposal.motion}`)
    : t(`matchme.review.motions.${proposal.motion}`, { a, b });
  return [
    prompt(table, [motion, countdown(table, { chosen: false })], votes),
    h(
      "div.paper.stack.poll",
      null,
      votes && hint(table, "vote", t("matchme.review.voteHint")),
      votes &&
        h(
          "div.buttons",
          null,
          move(table, "primary", t("matchme.review.yes"), { type: "matchme.ballot", yes: true }),
          move(table, "plain", t("matchme.review.no"), { type: "matchme.ballot", yes: false }),
        ),
      h(
        "p",
        null,
        h("b", null, t("matchme.review.tally", { yes, no })),
        " ",
        t("play.waitingFor", { names: list(table.names(waiting)) }),
      ),
      move(table, "quiet", t("play.closeVote"), { type: "matchme.go_on" }),
    ),
  ];
}
