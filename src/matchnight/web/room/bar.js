import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { soundIsAwake } from "../lib/sound.js";
import { about } from "../words/games.js";
import { say } from "../words/room.js";
import { inviteSheet, joinAddress } from "./invite.js";
import { menuSheet } from "./menu.js";
import { isMuted, setMuted } from "./speaker.js";

/** The strip along the top. @param {Table} table @param {GameScreens} game */
export function bar(table, game) {
  const { code, playing } = table.room;
  const ticket = [say.invite.room, " ", h("b", null, code)];
  const title = h(
    "span.title",
    null,
    h("img", { src: "web/art/icon.svg", alt: "" }),
    about[table.room.game].title,
  );
  if (table.tv) {
    const silent = isMuted() || !soundIsAwake();
    const address = playing && !table.room.locked && joinAddress(table);
    return h(
      "header.bar",
      null,
      title,
      address && h("span", null, say.invite.joinAt, " ", h("b", null, address)),
      playing && h("span.ticket", null, ticket),
      button("quiet", silent ? say.menu.soundOn : say.menu.mute, () => setMuted(table, !silent)),
    );
  }
  return h(
    "header.bar",
    null,
    title,
    h("button.ticket", { onclick: () => table.open(() => inviteSheet(table)) }, ticket),
    h(
      "button.menu",
      { "aria-label": say.menu.title, onclick: () => table.open(() => menuSheet(table, game)) },
      h("i"),
    ),
  );
}
