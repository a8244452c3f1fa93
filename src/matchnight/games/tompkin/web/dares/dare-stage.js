// A dare being performed, on the stage of the school hall.

import {
  applauseButton,
  applauseMeter,
  countdown,
  dock,
  h,
  hint,
  list,
  move,
  prompt,
  t,
  token,
} from "../../../../web/kit.js";
import { audience } from "../board/character.js";
import { holds } from "../scores/seats.js";
import { audienceResult } from "./audience-vote.js";
import { botLine, dareText, hideButton, takeFocus, upCards } from "./dare.js";

/** The whole screen, between the curtains. @param {Record<string, any>} props @param {Child} show */
export const hall = (props, show) =>
  h("div.tompkin.performance", props, h("div.hall", null, h("i"), h("i")), show, audience());

/** @param {TompkinTable} table @param {Wire.TompkinPerformingView} phase */
export function performing(table, phase) {
  const { offer, line, act } = phase;
  const { turn } = table.game;
  const yours = holds(table, turn);
  const team = table.game.seats.find(({ id, members }) => id === turn && !members.includes(id));
  const own = team ? t("tompkin.dare.yourTeams") : t("tompkin.dare.yours");
  const heading =
    yours && !table.shared ? own : t("tompkin.dare.theirs", { name: table.name(turn) });
  const done = move(
    table,
    yours ? "primary" : "plain",
    t("tompkin.dare.done"),
    { type: "tompkin.done" },
    { "data-focus": yours },
  );
  return h(
    "section.dare.on-stage",
    { mounted: takeFocus },
    h(
      "div.performer",
      null,
      token(table, turn),
      prompt(table, heading, true),
      team && h("p", null, list(table.names(team.members), 8)),
    ),
    h(
      "div.paper.stack.script",
      { key: offer.dare, class: { long: offer.dare.length > 130 } },
      h("p.the-dare", null, dareText(table, offer)),
      act && h("p.act", null, botLine(table, turn, line, act)),
    ),
    offer.seconds && !act && timer(table, offer.seconds, phase.time_is_up),
    ovation(table, yours && !team),
    audienceResult(table),
    yours && hint(table, "dare", t("tompkin.dare.dareHint")),
    upCards(table),
    hideButton(table, offer),
    dock(
      move(table, "quiet", t("tompkin.dare.swap"), { type: "tompkin.swap" }),
      yours && move(table, "quiet", t("tompkin.dare.pass"), { type: "tompkin.done" }),
      done,
    ),
  );
}

/** @param {TompkinTable} table @param {boolean} performs nobody applauds themselves */
export const ovation = (table, performs) =>
  h(
    "div.ovation",
    null,
    applauseMeter(table),
    (!performs || table.shared) && applauseButton(table),
  );

/** A candle that burns down. @param {TompkinTable} table @param {number} seconds @param {boolean} timeIsUp */
function timer(table, seconds, timeIsUp) {
  const left = table.remaining;
  // Where it will be in a second's time: the stylesheet takes that second to get there.
  const burnt = left === null ? Number(timeIsUp) : 1 - Math.max(0, Math.ceil(left) - 1) / seconds;
  const label = timeIsUp ? t("tompkin.countdown.again") : t("tompkin.countdown.start");
  const still = timeIsUp
    ? t("tompkin.countdown.timeIsUp")
    : t("grammar.seconds", { count: seconds });
  return h(
    "div.dare-timer",
    null,
    h("span.candle", { class: { lit: left !== null }, style: { burnt } }, h("i")),
    countdown(table) || h("b", { key: still }, still),
    move(table, "plain", label, { type: "tompkin.start_countdown" }),
  );
}
