import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { isRepeat } from "../lib/taps.js";
import { say } from "../words/room.js";

/** A dialog over the room. @param {Table} table @param {string} title @param {Child[]} children */
export function sheet(table, title, ...children) {
  const close = () => table.open(null);
  /** @param {HTMLDialogElement} dialog */
  const mounted = (dialog) =>
    dialog.showModal ? dialog.showModal() : dialog.setAttribute("open", "");
  const onclick = (/** @type {MouseEvent} */ event) =>
    event.target === event.currentTarget && !isRepeat(event) && close();
  return h(
    "dialog.sheet",
    { key: title, "aria-label": title, mounted, onclick, oncancel: close },
    h(
      "div.stack",
      null,
      h(
        "header",
        null,
        h("h2", null, title),
        h("button.close", { type: "button", "aria-label": say.close, onclick: close }, "×"),
      ),
      children,
    ),
  );
}

/**
 * A button that closes the sheet and sends a command, if this device may.
 * @param {Table} table @param {string} look @param {string} label @param {Wire.Command} command
 */
export function closingMove(table, look, label, command) {
  const onclick = (/** @type {MouseEvent} */ event) => {
    // The second half of the double tap that opened the sheet.
    if (isRepeat(event)) return;
    table.open(null);
    table.send(command);
  };
  return table.can(command.type) && button(look, label, onclick);
}
