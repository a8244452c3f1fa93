// The host's sheet: open the audience, invite it and set its switches.

import { toggle } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { has, t } from "../lib/words.js";
import { audienceInvitation } from "../room/invite.js";
import { lockToggle } from "../room/settings.js";
import { askFirst, sheet } from "../room/sheet.js";

/** @param {Table} table @param {GameScreens} game */
export function audienceSheet(table, game) {
  /** @type {Wire.AudienceSettings} */
  const { open, hide_code, screening, waits } = Object.assign(
    {},
    table.room.audience,
    ...table.sending("open_audience"),
  );
  const change = (/** @type {Partial<Wire.AudienceSettings>} */ changes) =>
    table.send({ type: "open_audience", open, ...changes });
  const { size } = table.audience;
  const screeningHelp = `${table.room.game}.audience.screeningHelp`;
  const waitsHelp = `${table.room.game}.audience.waitsHelp`;
  const setOpen = (/** @type {boolean} */ on) => change({ open: on, waits: true });
  const codeToggle = toggle(
    t("audience.hideCode"),
    hide_code,
    (on) => change({ hide_code: on }),
    t("audience.hideCodeHelp"),
  );
  return sheet(
    table,
    t("audience.title"),
    // Closing it on people asks first.
    open && size > 0
      ? h("p", null, h("b", null, t("audience.size", { count: size })))
      : toggle(t("audience.open"), open, setOpen, t("audience.openHelp")),
    // The code stays off the TV when the audience is closed, as a stream may still be running.
    !open && hide_code && codeToggle,
    open && [
      audienceInvitation(table),
      lockToggle(table, t("audience.lock"), t("audience.lockHelp")),
      codeToggle,
      has(waitsHelp) &&
        toggle(t("audience.waits"), waits, (on) => change({ waits: on }), t(waitsHelp)),
      has(screeningHelp) &&
        toggle(
          t("audience.screening"),
          screening,
          (on) => change({ screening: on }),
          t(screeningHelp),
        ),
      game.audienceRules && table.room.playing
        ? h("p.help", null, t("audience.rulesInLobby"))
        : game.audienceRules?.(table),
      size > 0 &&
        askFirst(table, "plain", t("audience.close"), t("audience.closeSure"), {
          type: "open_audience",
          open: false,
        }),
    ],
  );
}
