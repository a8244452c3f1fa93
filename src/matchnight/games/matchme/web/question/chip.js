import { h, list, sound, t } from "../../../../web/kit.js";
import { EFFECTS } from "../effects.js";

/** @typedef {"match" | "no match"} Bet */

/** @type {Bet[]} */
export const BETS = ["match", "no match"];

/** One side of the betting chip. @param {Bet} bet */
export function chip(bet) {
  const sign = h("i", { "aria-hidden": true }, bet === "match" ? "=" : "≠");
  return h(
    "span.chip",
    { class: { no: bet === "no match" } },
    sign,
    h("b", null, t(`matchme.bets.${bet}`)),
  );
}

/** @param {Bet | null} chosen @param {(bet: Bet) => unknown} choose */
export function chipPicker(chosen, choose) {
  const sides = BETS.map((bet) =>
    h(
      "button",
      {
        type: "button",
        "aria-label": t(`matchme.bets.${bet}`),
        "aria-pressed": bet === chosen,
        onclick: () => choose(bet),
      },
      chip(bet),
    ),
  );
  return h("div.chip-picker", { class: { chosen } }, sides);
}

/**
 * Who bet on each side, and whether they were right.
 * @param {MatchmeTable} table @param {Wire.MatchmeSpread} spread @param {boolean} scored
 * @param {string} [closing] when the chips turn, during the reveal
 */
export function placedBets(table, spread, scored, closing) {
  const outcome = spread.piles.some((pile) => pile.matched) ? "match" : "no match";
  const sides = BETS.map((bet) => {
    const seats = Object.keys(spread.bets).filter((seat) => spread.bets[seat] === bet);
    const right = bet === outcome;
    const verdict = right
      ? scored
        ? "+1"
        : t("matchme.scored.right", { count: seats.length })
      : t("matchme.scored.wrong", { count: seats.length });
    return (
      seats.length > 0 &&
      h(
        "li",
        { key: bet, class: { right } },
        chip(bet),
        h("span", null, list(table.names(seats)), " ", h("b.verdict", null, verdict)),
      )
    );
  });
  const props = { style: { closing }, onanimationstart: () => sound(table, EFFECTS.chips) };
  return sides.some(Boolean) && h("ul.bets", props, sides);
}
