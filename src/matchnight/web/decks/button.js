// What the lobby shows of decks. The editor is fetched only once a host asks for it.

import { h } from "../lib/dom.js";
import { toast } from "../lib/notices.js";
import { say } from "../words/decks.js";
import { say as room } from "../words/room.js";
import { useDeck } from "./requests.js";
import { savedDecks } from "./saved.js";

/** @type {Record<string, import("./saved.js").Kind>} */
const KINDS = { matchme: "questions", tompkin: "dares" };

/** The kind of deck that the room will draw from, if any. @param {Table} table */
function kindOf({ room, options }) {
  return options.pad && !options.pad_questions ? undefined : KINDS[room.game];
}

/** The way to the editor, and before it, one tap for the deck that was saved last. @param {Table} table */
export function deckButton(table) {
  const [kind, { deck }] = [kindOf(table), table.room];
  if (!kind) return null;
  const [latest, ...older] = deck ? [] : savedDecks(kind);
  const reuse = () =>
    useDeck(table, kind, { ...latest, mixed: false }).catch(({ message }) => toast(message));
  const open = () =>
    import("./sheet.js").then(
      ({ openDecks }) => openDecks(table, kind),
      () => toast(room.unreachable),
    );
  const now =
    table.options.dares === false ? say.daresOff : deck ? say.inUse(kind, deck) : say.now(kind);
  return [
    latest &&
      twoLines("reuse", say.reuse(latest.name), say.savedHere(kind, latest.cards.length), reuse),
    twoLines(
      "open",
      deck ? say.change[kind] : older.length ? say.moreSaved(older.length) : say.own[kind],
      now,
      open,
    ),
  ];
}

/** @param {string} key @param {string} label @param {string} note @param {() => unknown} onclick */
const twoLines = (key, label, note, onclick) =>
  h(
    "button.button.plain.deck-button",
    { key, type: "button", onclick },
    h("small", null, note),
    " ",
    label,
  );

/** @param {Table} table */
export function deckLine(table) {
  const [kind, { deck }] = [kindOf(table), table.room];
  return kind && deck && h("p.length", { key: "deck" }, say.inUse(kind, deck));
}
