import { h, pictureLabel, recall, t, toggle } from "../../../../../web/kit.js";
import {
  art,
  banner,
  cardSheets,
  choose,
  chooseDeck,
  chooseParts,
  choosePhotos,
  chosen,
  duplexAdvice,
  fitted,
  icon,
  printPage,
  rulesSheet,
} from "../../../../../web/print-kit.js";
import { picture, TINTS } from "../../board/face.js";
import { DARE_TAGS } from "../../options.js";

/** @typedef {{ dare: string, tags?: string[] }} Dare */

const GRID = { columns: 3, rows: 4, width: 57, height: 57 };
const [SET_SIZE, DARE_CARDS] = [4, 8];
// Players, characters and DARE! cards.
const BOARDS = [
  ["2", 3, 3],
  ["3", 4, 4],
  ["4–5", 5, 4],
  ["6–7", 6, 4],
  ["8–12", 8, 4],
];
const CREST =
  "M12 2q4 2.5 8.5 2.5v8c0 5.5-4 8.5-8.5 10.5c-4.5-2-8.5-5-8.5-10.5v-8Q8 4.5 12 2zM7.5 15.5q2-2 2-5a2.5 2.5 0 0 1 5 0q0 3 2 5zM11 17h2";

// Cards that differ all have one colour, or it would show which belong together.
const PAIRED_TINT = TINTS.spider;
const tintOf = (/** @type {number} */ index) => Object.values(TINTS)[index] ?? PAIRED_TINT;

printPage((/** @type {{ cards: Dare[] }} */ given) => {
  const { parts, switches } = chooseParts({
    cards: t("tompkin.print.parts.cards"),
    dares: t("tompkin.print.parts.dares"),
    rules: t("tompkin.print.parts.rules"),
  });
  const deck = chooseDeck(given.cards);
  const mixed = chosen("mixed") === "1" && deck.cards !== given.cards;
  const dares = mixed ? [...deck.cards, ...given.cards] : deck.cards;
  const words = recall("words", /** @type {string[]} */ ([]));
  const { photos, picker } = choosePhotos();
  const labels = chosen("labels") === "1";
  const own = photos.length > 0 || (words.length > 0 && chosen("faces") === "words");
  const sets = photos.length
    ? photos.map((photo, index) => photoSet(photo, index, labels))
    : own
      ? words.map(wordSet)
      : Object.keys(TINTS).map((face) => times(SET_SIZE, () => characterCard(face)));
  const fronts = [
    ...sets.flat(),
    ...times(DARE_CARDS, () =>
      h(
        "div.card.pupil.dare",
        { role: "img", "aria-label": t("tompkin.dareCard") },
        picture("DARE"),
      ),
    ),
  ];
  const cards = fronts.map((front) => ({
    front,
    back: h("div.card.crest", null, art("back"), icon(CREST)),
  }));
  const useWords = (/** @type {boolean} */ on) => choose({ faces: on ? "words" : null });
  return {
    controls: [
      switches,
      picker,
      photos.length > 0
        ? toggle(t("tompkin.photos.labels"), labels, (on) => choose({ labels: on ? "1" : null }))
        : words.length > 0 && toggle(t("tompkin.print.words"), own, useWords),
      parts.includes("dares") && deck.picker,
    ],
    advice: duplexAdvice(),
    sheets: [
      parts.includes("cards") ? cardSheets(t("tompkin.about.title"), GRID, cards) : [],
      parts.includes("dares") ? dareList(dares) : [],
      parts.includes("rules")
        ? rulesSheet(t("tompkin.print.pitch"), passages(), boards(), !own && cast())
        : [],
    ].flat(),
  };
});

/** @param {number} length @param {() => Sketch} sketch */
function times(length, sketch) {
  return Array.from({ length }, sketch);
}

/** @param {string} face */
function characterCard(face) {
  return h(
    "div.card.pupil",
    { style: { tint: TINTS[face] } },
    picture(face),
    h("b", null, t(`tompkin.characters.${face}.name`)),
    h("span", null, t(`tompkin.characters.${face}.role`)),
  );
}

/** @param {string} word @param {number} index */
function wordSet(word, index) {
  const partner = new Map(recall("pairs", /** @type {Array<[string, string]>} */ ([]))).get(word);
  const tint = partner ? PAIRED_TINT : tintOf(index);
  return [word, partner ?? word].flatMap((face) => times(SET_SIZE / 2, () => wordCard(face, tint)));
}

/** @param {{ label: string, image: string }} photo @param {number} index @param {boolean} labels */
function photoSet({ label, image }, index, labels) {
  const tint = labels ? PAIRED_TINT : tintOf(index);
  const alt = pictureLabel({ id: index + 1, label });
  const photo = () => h("div.card.pupil", { style: { tint } }, h("img", { src: image, alt }));
  const partner = labels && label ? () => wordCard(label, tint) : photo;
  return [photo, partner].flatMap((card) => times(SET_SIZE / 2, card));
}

/** @param {string} word @param {string} tint */
function wordCard(word, tint) {
  return h("div.card.pupil.word", { style: { tint } }, fitted(word));
}

/** It runs on for as many pages as it needs. @param {Dare[]} dares */
function dareList(dares) {
  const mark = (/** @type {string} */ tag) =>
    h("i.tag", null, DARE_TAGS.includes(tag) ? t(`tompkin.print.tags.${tag}.letter`) : tag);
  const key = DARE_TAGS.filter((tag) => dares.some((dare) => dare.tags?.includes(tag))).map((tag) =>
    h("span", null, mark(tag), " ", t(`tompkin.print.tags.${tag}.meaning`)),
  );
  const items = dares.map((dare, index) =>
    h(
      "li",
      null,
      h("b", null, index + 1),
      h("p", { dir: "auto" }, dare.dare, " ", h("span.tags", null, dare.tags?.map(mark))),
    ),
  );
  return h(
    "section.sheet.dares",
    null,
    banner(
      t("tompkin.print.dares"),
      [t("tompkin.print.daresHelp"), h("span.key", null, key)],
      picture("DARE"),
    ),
    h("ol", null, items),
  );
}

function passages() {
  const passage = (/** @type {string} */ name) => ({
    title: t(`tompkin.print.rules.${name}.title`),
    text: t(`tompkin.print.rules.${name}.text`),
  });
  const points = ["set", "miss", "dare"].map(passage).map(({ title, text }) => [title, text]);
  const rest = ["notForced", "win", "dareOff", "children"].map(passage);
  return [passage("setUp"), { ...passage("turn"), points }, ...rest];
}

function boards() {
  const names = [
    t("tompkin.print.players"),
    t("tompkin.options.characters"),
    t("tompkin.options.dareCards"),
  ];
  const rows = names.map((name, row) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, name),
      BOARDS.map((board) => h("td", null, board[row])),
    ),
  );
  return h("table.boards", null, h("tbody", null, rows));
}

function cast() {
  const pupils = Object.keys(TINTS).map((face) =>
    h("li", null, picture(face), t(`tompkin.characters.${face}.name`)),
  );
  return h("ul.cast", { "aria-label": t("tompkin.print.cast") }, pupils);
}
