import { fold, h, move, results, t } from "../../../../web/kit.js";
import { challenger } from "../reveal/challenge.js";
import { presenter } from "../reveal/presenter.js";
import { piles } from "../reveal/spread.js";
import { audienceSurvey, survey } from "../reveal/survey.js";
import { columns, padHistory } from "./pad.js";
import { quotes } from "./quotes.js";
import { takeBack } from "./scored.js";

/** @param {MatchmeTable} table @param {Wire.MatchmeFinished} phase */
export function finish(table, phase) {
  const { winners, why, recap, spread, history } = phase;
  const { markers, target } = table.game;
  const rows = markers
    .filter(({ gone }) => !gone)
    .map(({ seat, points, marks }) => ({
      seat,
      rank: [Math.min(points, target), marks],
      score: t("matchme.track.points", { count: points }),
      detail: t("matchme.track.marks", { count: marks }),
    }));
  const marks = markers.find(({ seat }) => seat === winners[0])?.marks ?? 0;
  const reason = winners.length ? why : "noWinner";
  const awards = Object.fromEntries(recap.awards.map(({ title }) => [title, awardWords(title)]));
  return results(
    table,
    {
      winners,
      why: t(`matchme.results.why.${reason}`, { target, marks }),
      rows,
      recap,
      awards,
      picture: { best: phase.best_question, awards: ["alike"] },
    },
    [
      presenter(table),
      // The last question has no score screen.
      table.tv && spread && audienceSurvey(table, spread.card),
      quotes(table, phase.quotes),
      !table.tv && [
        spread &&
          fold(
            t("matchme.results.last"),
            h("p", { dir: "auto", lang: spread.card.language }, spread.card.question),
            piles(table, spread, challenger(table), { scored: true }),
            survey(table, spread.card, phase.survey),
          ),
        columns(table),
        padHistory(table, history),
        move(table, "plain", t("matchme.review.reopen"), { type: "matchme.wait" }),
        takeBack(table, history[history.length - 1]),
      ],
    ],
  );
}

/** @param {string} award @returns {[string, (count: number) => string]} */
const awardWords = (award) => [
  t(`matchme.results.awards.${award}.title`),
  (count) => t(`matchme.results.awards.${award}.figure`, { count }),
];
