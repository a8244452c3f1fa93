import { dock, h, historyFold, list, move, prompt, t, toggle, token } from "../../../../web/kit.js";
import { padButton } from "./pad-taps.js";
import { occupied, seatLabel } from "./seats.js";

/** @param {TompkinTable} table @param {Wire.TompkinOnPaperView} phase */
export function pad(table, { sets_left, tallies, contenders }) {
  const rows = occupied(table).map((seat) => {
    /** @param {"set" | "dare"} prize @param {string} look */
    const tally = (prize, look) =>
      padButton(
        table,
        look,
        t(`tompkin.pad.add.${prize}`),
        { type: "tompkin.tally", seat: seat.id, prize },
        { "aria-label": t(`tompkin.pad.addFor.${prize}`, { name: table.name(seat.id) }) },
      );
    return h(
      "li",
      { key: seat.id },
      token(table, seat.id),
      seatLabel(table, seat),
      tally("set", "primary"),
      tally("dare", "plain"),
    );
  });
  return h(
    "div.play.alone.tompkin",
    { "data-scene": "pad" },
    h(
      "div.stage",
      null,
      contenders.length ? settle(table, contenders) : heading(table, sets_left, tallies.length > 0),
      h("ol.scores.pad", { "aria-label": t("tompkin.scores.label") }, rows),
      padHistory(table, tallies),
      dock(padButton(table, "plain", t("play.undo"), { type: "tompkin.take_back" })),
    ),
  );
}

/** @param {TompkinTable} table @param {Wire.TompkinOnPaperView["tallies"]} tallies */
export const padHistory = (table, tallies) =>
  historyFold(
    tallies.map(([seat, prize]) => t(`tompkin.pad.history.${prize}`, { name: table.name(seat) })),
  );

/** @param {TompkinTable} table @param {number} left @param {boolean} begun */
function heading(table, left, begun) {
  const { seats, turn, cards, set_size } = table.game;
  const sets = seats.reduce((sum, seat) => sum + seat.sets, left);
  const scorer = table.can("tompkin.tally");
  return [
    prompt(
      table,
      scorer ? t("tompkin.pad.title", { count: left }) : t("tompkin.pad.toGo", { count: left }),
      scorer,
    ),
    h(
      "p.how-to-start",
      { class: { begun } },
      t("tompkin.pad.starts", {
        name: table.name(turn),
        characters: sets,
        count: cards - sets * set_size,
      }),
    ),
  ];
}

/** @param {TompkinTable} table @param {string[]} contenders */
function settle(table, contenders) {
  const winners = contenders.filter((seat) => !table.local[seat]);
  const sharer = (/** @type {string} */ seat) =>
    toggle(table.name(seat), winners.includes(seat), (on) => table.set({ [seat]: !on }));
  return [
    prompt(table, t("tompkin.pad.settle"), table.you.host),
    h(
      "section.paper.stack",
      null,
      h(
        "p",
        null,
        t("tompkin.dareOff.level", { names: list(table.names(contenders)) }),
        " ",
        t("tompkin.pad.how"),
      ),
      contenders.map((seat) =>
        move(table, "primary", table.name(seat), { type: "tompkin.settle", winners: [seat] }),
      ),
      contenders.length > 2 &&
        table.can("tompkin.settle") && [
          h("h3", null, t("tompkin.pad.tied")),
          contenders.map(sharer),
        ],
      move(
        table,
        "plain",
        winners.length > 1
          ? t("tompkin.pad.share", { names: list(table.names(winners)) })
          : t("tompkin.pad.pickTwo"),
        { type: "tompkin.settle", winners },
        { disabled: winners.length < 2 },
      ),
    ),
  ];
}
