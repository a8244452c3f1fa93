import { h } from "../lib/dom.js";
import { about } from "../words/games.js";
import { say } from "../words/room.js";
import { sheet } from "./sheet.js";

/** @param {Table} table */
export const rulesList = (table) =>
  h(
    "ol.rules",
    null,
    about[table.room.game].rules(table.options).map((rule) => h("li", null, rule)),
  );

/** @param {Table} table */
export const rulesSheet = (table) => sheet(table, say.lobby.howToPlay, rulesList(table));
