import { askFirst, dock, h, hint, list, move, prompt, t } from "../../../../web/kit.js";
import { challenger } from "../reveal/challenge.js";
import { presenter } from "../reveal/presenter.js";
import { piles } from "../reveal/spread.js";
import { survey } from "../reveal/survey.js";
import { undo } from "./pad.js";

/** @param {MatchmeTable} table @param {Wire.MatchmeScored} phase */
export function scored(table, { spread, outcome, survey: said }) {
  const { level, reader, near_winners: close } = table.game;
  const readsHere = table.mine.includes(reader) || (table.you.host && !table.mine.length);
  const won = !table.shared && table.mine.some((seat) => outcome?.gains[seat]);
  const payOff = spread && survey(table, spread.card, said);
  return [
    prompt(table, outcome ? headline(table, outcome, spread) : t("matchme.scored.void"), won),
    // Before the answers, so that a keyboard reaches it first. The stylesheet shows it last.
    dock(
      move(table, "plain", t("matchme.review.wait"), { type: "matchme.wait" }),
      !readsHere && h("p", null, t("matchme.scored.turner", { name: table.name(reader) })),
      move(
        table,
        readsHere ? "primary" : "plain",
        level > 1 ? t("matchme.scored.nextLevel", { level }) : t("matchme.scored.nextRound"),
        { type: "matchme.turn_card" },
        { "data-focus": readsHere },
      ),
    ),
    // A phone has no room for both, and the answers have just been seen.
    !table.tv && [presenter(table), payOff],
    spread && piles(table, spread, challenger(table), { scored: true }),
    table.tv && payOff,
    table.can("matchme.star") && hint(table, "star", t("matchme.stars.hint")),
    close.length > 0 &&
      h(
        "p.near-win",
        null,
        t("matchme.scored.close", { names: list(table.names(close)), count: close.length }),
      ),
  ];
}

/** @param {MatchmeTable} table @param {Wire.MatchmeOutcome} outcome @param {Wire.MatchmeSpread | null} spread */
function headline(table, { matched, bets, gains, level }, spread) {
  const me = table.shared ? "" : table.hand.columns[0]?.seat;
  if (matched.includes(me)) return t("matchme.scored.youMatched", { points: level });
  if (bets[me]) return gains[me] ? t("matchme.scored.youBet") : t("matchme.scored.youLost");
  const own = spread?.piles.find(({ slips }) => slips.some(({ seat }) => seat === me));
  if (spread && own && own.slips.length > 1 && !own.struck)
    return t("matchme.scored.youFew", { size: spread.match_size });
  if (!matched.length) return t("matchme.scored.nobody");
  const wrote = me && table.hand.columns[0].lines.slice(-1)[0]?.answer;
  return wrote
    ? t("matchme.scored.youMissed")
    : t("matchme.scored.matched", { names: list(table.names(matched)) });
}

/** @param {MatchmeTable} table @param {Wire.MatchmeOutcome} [last] on the score pad */
export function takeBack(table, last) {
  const open = ["answering", "judging"].includes(table.game.phase.type);
  const question = open ? t("matchme.scored.takeBackOpen") : t("matchme.scored.takeBackSure");
  const action = last
    ? () => undo(table, last)
    : /** @type {const} */ ({ type: "matchme.take_back" });
  return (
    table.can("matchme.take_back") &&
    askFirst(table, "quiet", t("matchme.scored.takeBack"), question, action)
  );
}
