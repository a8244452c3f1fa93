import { move, results, t } from "../../../../web/kit.js";
import { audience } from "../board/character.js";
import { audienceResult } from "../dares/audience-vote.js";
import { padHistory } from "./pad.js";
import { isSolo, occupied } from "./seats.js";

/** @param {TompkinTable} table @param {Wire.TompkinFinishedView} phase */
export function finish(table, phase) {
  const { winners, why, recap, tallies } = phase;
  const rows = occupied(table).map(({ id, sets, dares }) => ({
    seat: id,
    rank: [sets, -dares],
    score: t("tompkin.count.sets", { count: sets }),
    detail: t("tompkin.count.dares", { count: dares }),
  }));
  const cleared = isSolo(table) && why !== "early" && !table.options.pad;
  const soloHeadline = cleared ? t("tompkin.results.foundAll") : t("tompkin.results.over");
  return results(
    table,
    {
      winners,
      headline: isSolo(table) ? soloHeadline : undefined,
      why: cleared
        ? t("tompkin.results.cleared", { count: table.game.seats[0].attempts })
        : t(`tompkin.results.why.${reason(phase)}`),
      rows,
      recap: isSolo(table) ? { ...recap, awards: [] } : recap,
      awards: {
        memory: [
          t("tompkin.results.memory"),
          (percent) => t("tompkin.results.hitRate", { percent }),
        ],
        daredevil: [t("tompkin.results.daredevil"), (count) => t("tompkin.count.dares", { count })],
      },
    },
    [
      audienceResult(table),
      !table.options.pad && audience(winners.length ? "collected" : undefined),
      !table.tv && padHistory(table, tallies),
      move(table, "quiet", t("play.undo"), { type: "tompkin.take_back" }),
    ],
  );
}

/** The key of the sentence that explains the result. @param {Wire.TompkinFinishedView} phase */
function reason({ winners, why, performed }) {
  if (!winners.length) return "noSets";
  if (why !== "shared" || !performed) return why;
  return performed.length ? "tiedDareOff" : "nobodyDared";
}
