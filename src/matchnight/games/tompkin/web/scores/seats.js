// The seats and their scores. A seat is a player's or a team's.

import { h, list, t, token } from "../../../../web/kit.js";
import { miniature } from "../board/face.js";

/** The seats that somebody still plays for. @param {TompkinTable} table */
export const occupied = (table) => table.game.seats.filter(({ members }) => members.length);

/** @param {TompkinTable} table */
export const isSolo = (table) => table.game.seats.length === 1;

/** Whether the scores need two columns beside the board. @param {TompkinTable} table */
export const isCrowded = (table) => occupied(table).length > (table.options.teams ? 3 : 5);

/** @param {TompkinTable} table @param {Wire.TompkinSeat} seat */
export function seatLabel(table, { id, members, sets, dares, attempts }) {
  const team = !members.includes(id);
  // Your own name leads, so that you can find your team.
  const listed = [...members].sort(
    (a, b) => Number(table.mine.includes(b)) - Number(table.mine.includes(a)),
  );
  const inFull = table.tv || table.mine.length === 0 || holds(table, id);
  return h(
    "span.who",
    null,
    h(
      "bdi",
      null,
      team && !table.shared && holds(table, id)
        ? t("tompkin.scores.yourTeam", { team: table.name(id) })
        : table.name(id),
    ),
    team && h("small", null, list(table.names(listed), inFull ? listed.length : 3)),
    h(
      "small",
      null,
      t("tompkin.count.sets", { count: sets }),
      " · ",
      isSolo(table) && !table.options.pad
        ? t("tompkin.count.tries", { count: attempts })
        : t("tompkin.count.dares", { count: dares }),
    ),
  );
}

/** Whether someone at this device plays for the seat. @param {TompkinTable} table @param {string} seat */
export function holds(table, seat) {
  return table.game.seats.some(
    ({ id, members }) => id === seat && members.some((one) => table.mine.includes(one)),
  );
}

/** Each seat with its sets and dares. @param {TompkinTable} table @param {string} [turn] */
export function scores(table, turn) {
  const rows = occupied(table).map((seat) => {
    const sets = table.game.taken.filter((set) => set.seat === seat.id);
    return h(
      "li",
      { key: seat.id, "data-seat": seat.id, "aria-current": seat.id === turn },
      token(table, seat.id),
      seatLabel(table, seat),
      h(
        "span.winnings",
        null,
        sets.map(({ face }) => miniature(table, face)),
      ),
    );
  });
  const { cards, columns } = table.game;
  // A wide, low board leaves two players room to show off their sets.
  const roomy = rows.length <= 2 && Math.ceil(cards / columns) <= columns - 2;
  const size = { roomy, few: rows.length <= 4 };
  return h("ol.scores", { "aria-label": t("tompkin.scores.label"), class: size }, rows);
}
