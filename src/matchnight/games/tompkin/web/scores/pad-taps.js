// Each entry on the pad begins a new step, and the server refuses a move made for an older one.
// So on a slow network, a tap waits here until the one before it has come back.

import { button } from "../../../../web/kit.js";

/** @type {Wire.Command[]} */
let waiting = [];
/** The step in which the last tap was sent. */
let sentIn = -1;

/**
 * Like `move`, but every deliberate tap counts.
 * @param {TompkinTable} table @param {string} look @param {string} label
 * @param {Wire.Command} command @param {Record<string, any>} [props]
 */
export function padButton(table, look, label, command, props) {
  const pending = [...table.sending(command.type), ...waiting];
  const busy = pending.some((other) => JSON.stringify(other) === JSON.stringify(command));
  const onclick = () => {
    waiting.push(command);
    sendNextTap(table);
    table.redraw();
  };
  return table.can(command.type) && button(look, label, onclick, { "aria-busy": busy, ...props });
}

/** @param {TompkinTable} table */
export async function sendNextTap(table) {
  if (sentIn === table.view.step) return;
  // The last set may have ended the game meanwhile.
  waiting = waiting.filter(({ type }) => table.can(type));
  const command = waiting.shift();
  if (!command) return;
  const step = table.view.step;
  sentIn = step;
  if ((await table.send(command)) || sentIn !== step) return;
  sentIn = -1;
  sendNextTap(table);
}
