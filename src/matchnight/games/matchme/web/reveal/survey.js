// The pay-off: what the hundred who were asked "said", or what an audience really did.

import { h, sound, t, token } from "../../../../web/kit.js";
import { EFFECTS } from "../effects.js";
import { crowd } from "../question/crowd.js";

const MOST_TOKENS = 4;

/**
 * "The cacti said…", if the card begins as those in this screen's language do.
 * @param {string} question
 */
export function surveyTitle(question) {
  const plain = (/** @type {string} */ text) => text.replace(/\s/g, " ");
  const [before, after] = plain(t("matchme.survey.leadIn", { subject: "|" })).split("|");
  const end = plain(question).indexOf(after, before.length);
  const subject =
    plain(question).startsWith(before) && end > 0 && question.slice(before.length, end);
  return subject ? t("matchme.survey.said", { subject }) : t("matchme.survey.crowdSaid");
}

/** @param {MatchmeTable} table @param {Wire.MatchmeCard} card @param {Wire.MatchmeSurveyAnswer[]} answers */
export function survey(table, card, answers) {
  if (answers.length === 0) return audienceSurvey(table, card);
  const rows = answers.map(({ text, count, seats }, index) =>
    h(
      "li",
      { style: { turn: answers.length - index } },
      h("bdi", { lang: card.language }, text),
      seats.slice(0, MOST_TOKENS).map((seat) => token(table, seat)),
      h("b", null, count),
    ),
  );
  return h(
    "section.survey",
    null,
    h("div", null, h("h2", null, surveyTitle(card.question)), crowd(card.emoji)),
    h("ol", null, rows),
  );
}

/**
 * The host's list has the hidden answers too, and a tap hides or shows one.
 * @param {MatchmeTable} table @param {Wire.MatchmeCard} card @param {boolean} [covered] only its title shows yet
 */
export function audienceSurvey(table, card, covered) {
  const hides = table.can("matchme.hide_audience");
  const answers = hides ? table.hand.audience_answers : table.audience.answers;
  const { answered } = table.audience;
  const rows = answers.map(({ text, count }, index) => {
    const mine = index === table.view.member?.matched;
    const content = [
      h("bdi", { lang: text !== null && card.language }, text ?? t("matchme.review.hidden")),
      mine && h("em", null, t("matchme.audience.you")),
      hides &&
        h("em", null, text === null ? t("matchme.audience.show") : t("matchme.audience.hide")),
      h("b", null, t("matchme.audience.count", { people: count })),
    ];
    const turn = answers.length - index;
    const onclick = () =>
      table.send({ type: "matchme.hide_audience", index, hidden: text !== null });
    const onanimationstart = () => sound(table, EFFECTS.land, 0, turn * 3);
    return h(
      "li",
      { class: { mine }, style: { turn, share: count / answers[0].count }, onanimationstart },
      hides ? h("button", { type: "button", onclick }, content) : h("span", null, content),
    );
  });
  // Players can still match a hidden slip and not the next answer, so that must not look like the top.
  if (!hides && rows.length > 0 && slipIsHidden(table)) {
    const style = { turn: rows.length + 1, share: 1 };
    rows.unshift(h("li", { style }, h("span", null, h("bdi", null, t("matchme.review.hidden")))));
  }
  // While the host screens the answers, nobody is told how many there were.
  const title = answered ? t("matchme.audience.asked", { count: answered }) : t("audience.name");
  return (
    rows.length > 0 &&
    h(
      "section.survey.real",
      null,
      h("div", null, h("h2", null, title), table.tv && crowd(null), betShare(table)),
      !covered && h("ol", null, rows),
    )
  );
}

/** Whether the host has hidden the audience's slip. @param {MatchmeTable} table */
export function slipIsHidden({ game: { phase } }) {
  const piles = ("spread" in phase && phase.spread?.piles) || [];
  return piles.some(({ slips }) => slips.some(({ seat, text }) => seat === "audience" && !text));
}

/** @param {MatchmeTable} table */
function betShare({ audience: { choices } }) {
  const percent = Math.round((100 * choices.match) / (choices.match + choices["no match"]));
  return percent >= 0 && h("p", null, t("matchme.audience.betShare", { percent }));
}
