import { h, loadStyles } from "../../../web/kit.js";
import { cardOf } from "./lobby.js";
import { answering } from "./question/answering.js";
import { questionCard } from "./question/card.js";
import { presenter } from "./reveal/presenter.js";
import { isRevealing, judging, review, screeningWarning } from "./reveal/review.js";
import { audienceSurvey } from "./reveal/survey.js";
import { finish } from "./scores/finish.js";
import { columns, pad, padHistory, questionsToggle } from "./scores/pad.js";
import { scored, takeBack } from "./scores/scored.js";
import { ownLane, track } from "./scores/track.js";

export { cue } from "./cues.js";
export * from "./lobby.js";

export const ready = loadStyles(new URL("styles/screens.css", import.meta.url));

/** @param {MatchmeTable} table */
export function draw(table) {
  const { phase } = table.game;
  if (phase.type === "finished") return finish(table, phase);
  const card = cardOf(phase);
  const asking =
    phase.type === "answering" || phase.type === "on_paper" || phase.type === "judging";
  const past =
    phase.type === "on_paper"
      ? [padHistory(table, phase.history), questionsToggle(table)]
      : [columns(table), takeBack(table)];
  const surveyed = table.audience.answers.length > 0;
  const side =
    table.tv && surveyed && phase.type === "review"
      ? audienceSurvey(table, phase.spread.card, isRevealing(table, phase))
      : [!asking && table.tv && presenter(table), track(table), past];
  return h(
    "div.play.matchme",
    {
      class: {
        reviewing: phase.type === "review",
        surveyed,
        answering: phase.type === "answering",
        asking: asking && !table.options.pad,
        tense: !table.options.pad && (card?.level === 3 || table.game.near_winners.length > 0),
      },
      "data-scene": asking
        ? `asking ${card?.question} ${table.game.level}`
        : `reveal ${table.view.step}`,
    },
    h(
      "div.stage",
      null,
      screeningWarning(table),
      !asking && ownLane(table),
      card && questionCard(table, card, asking),
      stage(table, phase),
      asking && presenter(table),
    ),
    h("div.side", null, side),
  );
}

/** @param {MatchmeTable} table @param {Exclude<Wire.MatchmeView["phase"], { type: "finished" }>} phase */
function stage(table, phase) {
  switch (phase.type) {
    case "answering":
      return answering(table, phase);
    case "judging":
      return judging(table, phase);
    case "review":
      return review(table, phase);
    case "scored":
      return scored(table, phase);
    case "on_paper":
      return pad(table, phase);
  }
}
