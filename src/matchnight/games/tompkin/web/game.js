import { dock, h, loadStyles, move, t } from "../../../web/kit.js";
import { board } from "./board/board.js";
import { remark } from "./board/character.js";
import { fetchPhotos } from "./board/face.js";
import { interludeOf } from "./board/interlude.js";
import { badge, turnBadge } from "./board/turn.js";
import { choosing } from "./dares/dare.js";
import { daring, showdown, showtime } from "./dares/dare-off.js";
import { hall, performing } from "./dares/dare-stage.js";
import { writeAhead } from "./dares/write-in.js";
import { finish } from "./scores/finish.js";
import { pad } from "./scores/pad.js";
import { isCrowded, scores } from "./scores/seats.js";

export { cue } from "./cues.js";
export * from "./lobby.js";

export const ready = loadStyles(new URL("styles/screens.css", import.meta.url));

/** @param {TompkinTable} table */
export function draw(table) {
  const { phase, turn } = table.game;
  const interlude = interludeOf(table);
  if (!table.options.pad) fetchPhotos(table);
  if (interlude?.of === "last set") return lastSet(table, interlude.end);
  switch (phase.type) {
    case "flipping":
    case "missed":
      return screen(
        table,
        [
          turnBadge(table),
          board(table),
          remark(table),
          dock(move(table, "primary", t("tompkin.board.turnBack"), { type: "tompkin.turn_back" })),
        ],
        [
          scores(table, turn),
          writeAhead(table),
          table.local.botLine && h("p.act", null, table.local.botLine),
          skipButton(table),
        ],
      );
    case "choosing":
      return phase.contenders.length
        ? dareOffScreen(choosing(table, phase))
        : voteScreen(table, choosing(table, phase));
    case "performing":
      return hall({ "data-scene": "dare", "data-moment": moment(table) }, performing(table, phase));
    case "daring":
      return dareOffScreen(daring(table, phase));
    case "showdown":
      return dareOffScreen(showdown(table, phase));
    case "on_paper":
      return pad(table, phase);
    case "finished":
      return interlude
        ? dareOffScreen(showtime(table, phase, interlude.end))
        : finish(table, phase);
  }
}

/** @param {TompkinTable} table @param {Child} stage @param {Child} side @param {Record<string, any>} [props] */
function screen(table, stage, side, props) {
  const { phase } = table.game;
  const look = {
    crowded: isCrowded(table),
    voting: phase.type === "choosing" && !interludeOf(table),
  };
  return h(
    "div.play.tompkin",
    { "data-scene": "board", "data-moment": moment(table), class: look, ...props },
    h("div.stage", null, stage),
    h("div.side", null, side),
  );
}

/**
 * Quick taps count only while this stays the same: through one player's flips and sets, but not
 * into a miss, a dare, the next turn, or their own turn after it.
 * @param {TompkinTable} table
 */
function moment({ game: { turn, phase, seats } }) {
  return [turn, phase.type, seats.map(({ id, attempts }) => id !== turn && attempts)].join();
}

/** @param {TompkinTable} table @param {Child} panel */
function voteScreen(table, panel) {
  return screen(
    table,
    [h("p.prompt.alarm", null, t("tompkin.dareCard")), board(table)],
    [panel, scores(table, table.game.turn)],
  );
}

/** @param {Child} stage */
const dareOffScreen = (stage) => hall({ "data-scene": "dare-off" }, h("div.stage", null, stage));

/** @param {TompkinTable} table @param {() => void} skip */
function lastSet(table, skip) {
  const [{ seat }] = table.game.taken.slice(-1);
  const stage = [
    badge(table, seat, t("tompkin.turn.lastSet", { name: table.name(seat) })),
    board(table),
    remark(table),
  ];
  return screen(table, stage, scores(table, seat), { onclick: skip, onkeydown: skip });
}

/** @param {TompkinTable} table */
function skipButton(table) {
  const { phase, turn } = table.game;
  const elsewhere =
    phase.type === "flipping" && !table.person(turn)?.bot && !table.can("tompkin.flip");
  return (
    elsewhere &&
    move(table, "quiet", t("tompkin.board.skip", { name: table.name(turn) }), {
      type: "tompkin.go_on",
    })
  );
}
