import { announce, buzz, readAloud, sound, t } from "../../../web/kit.js";
import { nameOf, placeOf } from "./board/face.js";
import { fly } from "./board/flight.js";
import { beginInterlude, interludeOf } from "./board/interlude.js";
import { forgetFaces } from "./board/miss-hold.js";
import { botLine } from "./dares/dare.js";
import { sayDareIsKept } from "./dares/write-in.js";
import { EFFECTS } from "./effects.js";
import { sendNextTap } from "./scores/pad-taps.js";

// Nobody can tap a TV to say that the performance is over.
const SHOWTIME_ON_TV_MS = 20_000;

/** @param {TompkinTable} table @param {View<Wire.TompkinView, Wire.TompkinHand> | null} before */
export function cue(table, before) {
  const { phase, up, taken } = table.game;
  const was = before?.game.phase.type;
  if (table.options.pad) sendNextTap(table);
  for (const { position, face, partner } of up.slice(before?.game.up.length ?? 0)) {
    // Each further card of a set sounds a tone higher.
    if (face === "DARE") sound(table, EFFECTS.spook);
    else sound(table, "flip", 0, phase.type === "flipping" ? 2 * (up.length - 1) : 0);
    announce(
      t("tompkin.board.flipped", {
        place: placeOf(table, position),
        face: nameOf(table, face, partner),
      }),
    );
  }
  for (const set of taken.slice(before?.game.taken.length ?? taken.length)) {
    sound(table, EFFECTS.set);
    announce(t("tompkin.turn.took", { name: table.name(set.seat), face: nameOf(table, set.face) }));
    table.set({ took: set.seat });
    const cleared =
      phase.type === "finished" || (phase.type === "choosing" && phase.contenders.length > 0);
    const last = cleared && was === "flipping" && set === taken[taken.length - 1];
    const interlude = last ? beginInterlude(table, "last set") : null;
    fly(table, set, before?.game.up ?? []).then(interlude?.end);
  }
  const newlyAllowed = (/** @type {Wire.Command["type"]} */ type) =>
    table.can(type) && !before?.hand.actions.includes(type);
  if (table.can("audience.choose") && before?.step !== table.view.step) buzz();
  if (newlyAllowed("tompkin.flip") || newlyAllowed("tompkin.ballot")) buzz();
  if (before && timeIsUp(phase) && !timeIsUp(before.game.phase)) {
    sound(table, "timeUp");
    announce(t("tompkin.countdown.timeIsUp"));
    if (table.can("tompkin.start_countdown")) buzz();
  }
  if (before?.step === table.view.step) return;
  if (before?.hand.actions.includes("tompkin.write_in")) sayDareIsKept();
  if (before?.game.phase.type === "performing" && phase.type === "flipping") {
    sound(table, "applause");
    // A bot's dare is over quickly, so its line stays up during the next attempt.
    const { line, act } = before.game.phase;
    if (act) table.set({ botLine: botLine(table, before.game.turn, line, act) });
  }
  if (phase.type === "missed") sound(table, "miss");
  if (phase.type === "daring") sound(table, "drumroll");
  if (phase.type === "showdown") sound(table, EFFECTS.dare);
  if (phase.type === "performing") {
    // With no vote to hold, the DARE! card has only just sounded.
    sound(table, EFFECTS.dare, was === "flipping" ? 0.6 : 0);
    announce(phase.offer.dare, table.room.language);
    readAloud(table, phase.offer.dare);
  }
  if (phase.type === "finished") {
    forgetFaces();
    if (was === "daring" && Object.keys(phase.given).length) {
      const { end } = beginInterlude(table, "showtime");
      if (table.tv) setTimeout(end, SHOWTIME_ON_TV_MS);
      sound(table, EFFECTS.dare);
    } else if (before && !interludeOf(table)) sound(table, "win");
  }
}

/** @param {Wire.TompkinView["phase"]} phase */
const timeIsUp = (phase) => phase.type === "performing" && phase.time_is_up;
