import { ask } from "../lib/api.js";
import { button, dropdown } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { toast } from "../lib/notices.js";
import { recall, remember } from "../lib/storage.js";
import { say } from "../words/room.js";
import { move } from "./parts.js";
import { sheet } from "./sheet.js";

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const LAN = /^(10\.|169\.254\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.|[^.]+$|.*\.(local|lan|home)$)/;

/** Where phones can reach this server, best first; null until it has said. @type {string[] | null} */
let links = null;
let asked = false;

/** @param {Table} table */
function baseLink(table) {
  if (!asked) {
    asked = true;
    ask("api/links").then(({ body }) => {
      const here = LOOPBACK.test(location.hostname) ? [] : [new URL(".", location.href).href];
      links = body?.links.length ? body.links : here;
      table.redraw();
    });
    // The host may pick another address in the tab beside the TV's.
    addEventListener("storage", table.redraw);
  }
  return links?.find((link) => link === recall("link", "")) ?? links?.[0];
}

/** The address as people would type it. @param {Table} table */
export const joinAddress = (table) => baseLink(table)?.replace(/^http:\/\/|\/$/g, "");

/** @param {Table} table */
export function invitation(table) {
  const { code } = table.room;
  const base = baseLink(table);
  const ticket = h("b.room-code", null, code);
  if (table.room.locked) {
    const unlock = move(table, "plain", say.invite.unlock, { type: "lock", locked: false });
    return [
      h("div.invitation", null, h("p", null, ticket, h("strong", null, say.invite.locked))),
      unlock,
    ];
  }
  if (!base) return h("div.invitation", null, h("p", null, ticket, links && say.invite.nowhere));
  const link = base + code;
  return [
    h(
      "div.invitation",
      null,
      h("img.qr", { src: `api/qr?link=${encodeURIComponent(link)}`, alt: say.invite.qr }),
      h(
        "p",
        null,
        h("strong", null, say.invite.scan),
        h(
          "span",
          null,
          say.invite.orOpen,
          " ",
          h("b.address", null, breakable(joinAddress(table) ?? "")),
        ),
        h("span", null, say.invite.andType),
        ticket,
        h("small.help", null, reach(table, base)),
      ),
    ),
    !table.tv && [
      h(
        "div.buttons",
        null,
        button("plain", say.invite.copy, (event) =>
          copy(link, /** @type {HTMLElement} */ (event.target)),
        ),
        h("a.button.plain", { href: `${code}?tv`, target: "_blank" }, say.invite.tv),
      ),
      otherAddresses(table, base),
    ],
  ];
}

/** A long address breaks before a dot, a colon or a slash. @param {string} address */
const breakable = (address) => address.split(/\b(?=[.:/])/).map((part) => [part, h("wbr")]);

/** Who can use this address. @param {Table} table @param {string} base */
function reach(table, base) {
  const { wifi, notTheCall, anywhere } = say.invite.reach;
  if (!LAN.test(new URL(base).hostname)) return anywhere;
  return table.room.based_on === "video" ? notTheCall : wifi;
}

/** @param {Table} table */
export function inviteSheet(table) {
  const address = joinAddress(table);
  return sheet(
    table,
    say.invite.title,
    invitation(table),
    address && h("p.help", null, say.invite.tvHelp(`${address}/`)),
  );
}

/** @param {Table} table @param {string} chosen */
function otherAddresses(table, chosen) {
  if (!links || links.length < 2) return null;
  /** @type {Array<[string, string]>} */
  const choices = links.map((link) => [link, link]);
  return dropdown(say.invite.address, choices, chosen, (link) => {
    remember("link", link);
    table.redraw();
  });
}

/** Plain HTTP has no clipboard API, but may still copy a selection. */
function copy(/** @type {string} */ link, /** @type {HTMLElement} */ beside) {
  const text = Object.assign(document.createElement("span"), {
    textContent: link,
    className: "unseen",
  });
  beside.after(text);
  getSelection()?.selectAllChildren(text);
  const copied = String(getSelection()) === link && document.execCommand("copy");
  text.remove();
  toast(copied ? say.invite.copied : link);
}
