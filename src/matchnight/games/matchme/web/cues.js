import { announce, buzz, list, readAloud, sound, t, toast } from "../../../web/kit.js";
import { EFFECTS } from "./effects.js";
import { wordsOf } from "./reveal/presenter.js";
import { surveyTitle } from "./reveal/survey.js";

/** As in styles/survey.css. */
const SURVEY_ROW_SECONDS = 0.6;

/** @param {MatchmeTable} table @param {View<Wire.MatchmeView> | null} before */
export function cue(table, before) {
  const [phase, previous] = [table.game.phase, before?.game.phase];
  if (before?.step === table.view.step) {
    if (phase.type === "answering" && previous?.type === "answering") {
      if (phase.waiting.length < previous.waiting.length) sound(table, "flip");
    }
    if (starsIn(phase) > starsIn(previous)) sound(table, EFFECTS.star);
    return;
  }
  if ((phase.type === "answering" || phase.type === "on_paper") && phase.card) {
    if (wasSkipped(table, before)) toast(t("matchme.answering.skipped"), 2500);
    sound(table, EFFECTS.card);
    if (table.game.level === 3 || table.game.near_winners.length) sound(table, "drumroll", 0.3);
    announce(phase.card.question);
    readAloud(table, phase.card.question, phase.card.language);
    if (table.can("matchme.answer") || table.can("matchme.place_bet")) buzz();
  } else if (phase.type === "review" && previous?.type === "review") {
    if (phase.poll && table.can("matchme.ballot")) buzz();
    if (!phase.poll && previous.poll)
      toast(voteResult(phase, previous.failed, previous.poll), 2500);
  } else if (phase.type === "review") {
    for (const { slips, matched } of phase.spread.piles.slice(0, 4)) {
      const wrote = {
        names: list(table.names(slips.map(({ seat }) => seat))),
        text: slips[0].text,
      };
      if (wrote.text === null) announce(t("matchme.review.wroteHidden"));
      else
        announce(
          matched ? t("matchme.review.wroteMatch", wrote) : t("matchme.review.wrote", wrote),
        );
    }
  } else if (phase.type === "scored") {
    sound(table, phase.outcome?.matched.length ? EFFECTS.chips : "miss");
    payOff(table, phase);
    if (table.mine.includes(table.game.reader)) buzz();
  } else if (phase.type === "finished" && before) sound(table, "win");
}

/**
 * @param {Wire.MatchmeReview} phase @param {number} failedBefore
 * @param {Wire.MatchmePoll} poll the vote that has just ended
 */
function voteResult({ spread, failed }, failedBefore, { proposal }) {
  if (failed > failedBefore) return t("matchme.review.failed");
  const authors = spread.piles.flatMap(({ slips }) => slips.map(({ seat }) => seat));
  const stayed = [...proposal.seats, ...proposal.others].every((seat) => authors.includes(seat));
  return stayed ? t("matchme.review.carried") : t("matchme.review.calledOff");
}

/** @param {MatchmeTable} table @param {View<Wire.MatchmeView> | null} before */
function wasSkipped({ game, view }, before) {
  const was = before?.step === view.step - 1 && before.game;
  const unrevealed = was && ["answering", "judging"].includes(was.phase.type);
  return unrevealed && was.round === game.round && was.level === game.level;
}

/** @param {MatchmeTable} table @param {Wire.MatchmeScored} phase */
function payOff(table, { spread, survey }) {
  const { remark, near_winners } = table.game;
  for (let row = 1; row <= survey.length; row++) {
    sound(table, EFFECTS.land, row * SURVEY_ROW_SECONDS, row * 4);
  }
  if (near_winners.length) sound(table, EFFECTS.close, (survey.length + 1) * SURVEY_ROW_SECONDS);
  if (remark) announce(wordsOf(table, remark));
  if (spread && survey.length) announce(`${surveyTitle(spread.card.question)} ${survey[0].text}`);
  const [top] = table.audience.answers;
  if (top) announce(t("matchme.audience.said", { answer: top.text }));
}

/** @param {Wire.MatchmeView["phase"]} [phase] */
function starsIn(phase) {
  const piles = (phase && "spread" in phase && phase.spread?.piles) || [];
  return piles.flatMap(({ slips }) => slips).reduce((sum, { stars }) => sum + stars, 0);
}
