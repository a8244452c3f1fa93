// The line above the board.

import { countdown, h, look, prompt, t, token } from "../../../../web/kit.js";
import { isPaired, nameOf, textOf } from "./face.js";

/**
 * It has the player's avatar and colour, for those who cannot read yet.
 * @param {TompkinTable} table @param {string} seat @param {Child} text
 */
export function badge(table, seat, text) {
  const yours = table.can("tompkin.flip");
  const lit = table.game.phase.type !== "missed" && (yours || table.tv || table.shared);
  return h(
    "div.turn",
    { style: look(seat), class: { lit } },
    h("span.on-turn", { key: seat }, token(table, seat)),
    prompt(table, text, yours),
  );
}

/** @param {TompkinTable} table */
export function turnBadge(table) {
  const { phase, turn } = table.game;
  return badge(
    table,
    turn,
    phase.type === "missed" ? missLine(table) : [turnLine(table), countdown(table)],
  );
}

/** @param {TompkinTable} table */
function turnLine(table) {
  const { turn, up, set_size } = table.game;
  const [name, flips] = [table.name(turn), table.can("tompkin.flip")];
  // On a shared screen, "you" could be anyone.
  const yours = flips && !table.shared;
  if (up.length) {
    const [count, face] = [set_size - up.length, nameOf(table, up[0].face)];
    // The set's name would give away the other half of a pair.
    if (isPaired(table, up[0].face))
      return yours
        ? t("tompkin.turn.youMatch", { count })
        : t("tompkin.turn.theyMatch", { name, count });
    return yours
      ? t("tompkin.turn.youFind", { count, face })
      : t("tompkin.turn.theyFind", { name, count, face });
  }
  if (table.local.took === turn)
    return yours ? t("tompkin.turn.youAgain") : t("tompkin.turn.theyAgain", { name });
  if (yours) return table.person(turn) ? t("tompkin.turn.yours") : t("tompkin.turn.yourTeam");
  if (flips) return t("tompkin.turn.pick", { name });
  return table.view.presence.away.includes(turn)
    ? t("tompkin.turn.away", { name })
    : t("tompkin.turn.theirs", { name });
}

/** Long words are small on a card, so they are repeated here. @param {TompkinTable} table */
function missLine(table) {
  const faces = [
    ...new Set(table.game.up.map(({ face, partner }) => textOf(table, face, partner) ?? face)),
  ];
  if (table.game.up.some(({ face }) => face === "DARE")) return t("tompkin.turn.dareMiss");
  return table.game.words ? t("tompkin.turn.missWords", { words: faces }) : t("tompkin.turn.miss");
}
