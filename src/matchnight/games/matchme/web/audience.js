// The screens of a member of the audience.

import { countdown, h, list, loadStyles, prompt, t } from "../../../web/kit.js";
import { cardOf, ready as studio } from "./lobby.js";
import { answerForm, handedIn } from "./question/answer-form.js";
import { questionCard } from "./question/card.js";
import { chip, chipPicker } from "./question/chip.js";
import { isRevealing, reveal } from "./reveal/review.js";
import { piles } from "./reveal/spread.js";
import { audienceSurvey, slipIsHidden } from "./reveal/survey.js";
import { noteOutcome, scorecard } from "./scores/audience-score.js";
import { track } from "./scores/track.js";

export { cloth } from "./lobby.js";

export const ready = Promise.all([
  studio,
  loadStyles(new URL("styles/screens.css", import.meta.url)),
]);

export const emptyHand = {
  actions: [],
  columns: [],
  starrable: [],
  starred: [],
  audience_answers: [],
};

/** @param {MatchmeMember} table */
export function draw(table) {
  const { phase } = table.game;
  const card = cardOf(phase);
  const spread = "spread" in phase ? phase.spread : null;
  const asking = !("spread" in phase);
  const landing = phase.type === "review" && isRevealing(table, phase) && reveal(table, phase);
  if (spread && !landing) noteOutcome(table);
  return h(
    "div.play.alone.matchme",
    {
      class: { asking, answering: phase.type === "answering" },
      "data-scene": `${card?.question} ${asking} ${!landing} ${phase.type === "finished"}`,
    },
    h(
      "div.stage",
      null,
      phase.type === "finished" && [prompt(table, winners(table, phase)), scorecard(table, true)],
      card && questionCard(table, card, asking),
      asking ? question(table) : landing || outcome(table, spread),
      asking && scorecard(table, false),
      !asking && !landing && track(table),
    ),
  );
}

/** @param {MatchmeMember} table @param {Wire.MatchmeFinished} phase */
const winners = (table, { winners }) =>
  winners.length
    ? t("results.wins", { names: list(table.names(winners), 3), count: winners.length })
    : t("results.nobody");

/** @param {MatchmeMember} table */
function question(table) {
  if (!table.can("audience.answer")) return prompt(table, t("matchme.audience.counting"));
  const answer = table.sending("audience.answer").pop()?.text ?? table.member.answer;
  const writes = !answer || table.local.changing;
  const bet = table.sending("audience.choose").pop()?.choice ?? table.member.choice;
  const send = (/** @type {string} */ text) => {
    table.send({ type: "audience.answer", text });
    table.set({ changing: false });
  };
  const change = () => table.set({ changing: true, answer });
  const heading = writes ? t("matchme.audience.ask") : t("matchme.audience.waiting");
  return [
    prompt(table, [heading, countdown(table)], writes),
    writes ? answerForm(table, "answer", send) : handedIn(table, "audience.answer", answer, change),
    table.can("audience.choose") && [
      h("h2.bet-on", null, t("matchme.audience.bet")),
      chipPicker(/** @type {any} */ (bet), (choice) =>
        table.send({ type: "audience.choose", choice }),
      ),
    ],
  ];
}

/** @param {MatchmeMember} table @param {Wire.MatchmeSpread | null} spread */
function outcome(table, spread) {
  const { type } = table.game.phase;
  if (!spread) return type === "scored" && prompt(table, t("matchme.scored.void"));
  const { answer, choice, matched } = table.member;
  const { right } = table.audience;
  const text = headline(table);
  return [
    type === "finished" ? h("h2.prompt", null, text) : prompt(table, text, matched !== null),
    audienceSurvey(table, spread.card),
    answer &&
      matched === null &&
      h("p.own-answer", null, t("matchme.audience.youWrote", { answer })),
    choice &&
      right &&
      h(
        "p.own-bet",
        { class: { right: choice === right } },
        chip(/** @type {any} */ (choice)),
        choice === right ? t("matchme.audience.betWon") : t("matchme.audience.betLost"),
      ),
    type !== "finished" && scorecard(table, false),
    h("h2.players-wrote", null, t("matchme.audience.playersWrote")),
    piles(table, spread, null, { scored: type !== "review" }),
  ];
}

/** @param {MatchmeMember} table */
function headline(table) {
  const { audience } = table;
  const { answer, matched } = table.member;
  if (answer && audience.answers.length === 0) return t("matchme.audience.noBoard");
  if (matched === null) return answer ? t("matchme.audience.missed") : t("matchme.audience.spoken");
  const count = audience.answers[matched].count - 1;
  return matched === 0 && !slipIsHidden(table)
    ? t("matchme.audience.top", { count })
    : t("matchme.audience.matched", { count });
}
