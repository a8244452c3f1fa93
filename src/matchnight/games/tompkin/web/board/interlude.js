// An interlude shows what the game has already moved past: the last set, or a dare-off that needs
// no vote. The next step ends it, and so does a tap, so nobody has to wait for one.

import { announce, sound } from "../../../../web/kit.js";

/** @typedef {{ of: "last set" | "showtime", step: number, end: () => void }} Interlude */

/** @type {WeakMap<TompkinTable, Interlude>} */
const interludes = new WeakMap();

/** @param {TompkinTable} table */
export function interludeOf(table) {
  const interlude = interludes.get(table);
  return interlude?.step === table.view.step ? interlude : undefined;
}

/** @param {TompkinTable} table @param {Interlude["of"]} of */
export function beginInterlude(table, of) {
  const interlude = { of, step: table.view.step, end };
  function end() {
    if (interludeOf(table) !== interlude) return;
    interludes.delete(table);
    table.redraw();
    announce(document.querySelector("main h1")?.textContent ?? "");
    if (table.game.phase.type === "finished") sound(table, "win");
  }
  interludes.set(table, interlude);
  table.redraw();
  return interlude;
}
