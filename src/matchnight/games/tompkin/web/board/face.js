import { h, isolate, pictureImages, pictureLabel, t } from "../../../../web/kit.js";

/** The background of each character's card, by its id in art/symbols.svg. @type {Record<string, string>} */
export const TINTS = {
  ghost: "#bfe0ff",
  owl: "#c8f0dc",
  witch: "#ecd9ff",
  skeleton: "#ffcbbd",
  bat: "#fff0a8",
  pumpkin: "#bdeef0",
  mummy: "#cdd0ff",
  cat: "#ffdfb0",
  spider: "#f3efe4",
  frog: "#ffd6e8",
  wolf: "#e0f3b5",
};

/** All the photos in play are fetched together, so that no request follows a flip. @param {TompkinTable} table */
export const fetchPhotos = (table) => pictureImages(table, Object.values(table.game.pictures));

/** The photo that covers a character, unless it has been removed. @param {TompkinTable} table @param {string} face */
export const photoOf = ({ game, room }, face) =>
  room.pictures.find(({ id }) => id === game.pictures[face]);

/** The other half of a word's pair. @param {TompkinTable} table @param {string} face @returns {string | undefined} */
const partnerOf = ({ game, room }, face) =>
  game.words ? new Map(room.options.pairs).get(face) : undefined;

/** Whether the cards of this set differ. @param {TompkinTable} table @param {string} face */
export const isPaired = (table, face) =>
  Boolean(photoOf(table, face) ? table.room.options.match_labels : partnerOf(table, face));

/** @param {TompkinTable} table @param {string} face @param {boolean} [partner] */
export function nameOf(table, face, partner) {
  if (face === "DARE") return t("tompkin.dareCard");
  const text = textOf(table, face, partner);
  return text ? isolate(text) : t(`tompkin.characters.${face}.name`);
}

/** A card's word, or its photo's label. @param {TompkinTable} table @param {string} face @param {boolean} [partner] */
export function textOf(table, face, partner) {
  if (table.game.words && face !== "DARE") return partner ? partnerOf(table, face) : face;
  const photo = photoOf(table, face);
  return photo && pictureLabel(photo);
}

/** A card's name to say aloud, such as B3. @param {TompkinTable} table @param {number} position */
export function placeOf({ game: { columns } }, position) {
  const column = t("tompkin.board.columnNames").split(" ")[position % columns];
  return t("tompkin.board.place", { column, row: 1 + Math.floor(position / columns) });
}

/** The front of a card. Until a photo has come, its label stands in. @param {TompkinTable} table @param {string} face @param {boolean} [partner] */
export function front(table, face, partner) {
  const [photo, text] = [photoOf(table, face), textOf(table, face, partner)];
  const src = photo && !partner && fetchPhotos(table).get(photo.id);
  if (src) return h("span.front", null, h("img", { src, alt: "" }));
  if (!text) return h("span.front", { style: { tint: TINTS[face] } }, picture(face));
  // Type is sized so that the longest word fits across the card. Emoji and CJK count double.
  const widths = text
    .split(" ")
    .map((word) => [...word].reduce((sum, c) => sum + (c > "\u1fff" ? 2 : 1), 0));
  const emoji = /^\p{ExtPict}(\p{EMod}|\p{M}|\u200d.)*$/u.test(text);
  // A short sum stays on one line.
  const longest = text.length <= 7 ? Math.max(text.length * 0.8, ...widths) : Math.max(...widths);
  const letters = emoji ? 2.4 : Math.max(2.4, Math.min(longest, 15), text.length / 2.5);
  return h(
    "span.front.word",
    { style: { letters } },
    h("bdi", { lang: table.room.language }, text),
  );
}

/** A card in small, away from the board. @param {TompkinTable} table @param {string} face @param {boolean} [partner] */
export function miniature(table, face, partner) {
  const wide = partner || (table.game.words && face !== "DARE");
  return h(
    "span.won",
    { role: "img", "aria-label": nameOf(table, face, partner), class: { wide } },
    front(table, face, partner),
  );
}

/** The page already holds every drawing, so a flip needs no request. @param {string} face */
export function picture(face) {
  const drawing = [h("use", { href: `#${face}` }), face === "DARE" && dareLettering()];
  return h("svg.face", { "aria-hidden": true, viewBox: "0 0 100 100" }, drawing);
}

/** Stretched or squeezed to one width, whatever the language. */
function dareLettering() {
  const place = { x: 9, y: 60, textLength: 82, lengthAdjust: "spacingAndGlyphs" };
  const outline = {
    stroke: "#241b3a",
    "stroke-width": 7,
    "stroke-linejoin": "round",
    "paint-order": "stroke",
  };
  const type = { fill: "#fff", "font-size": 28, "font-weight": 900, direction: "ltr" };
  return h(
    "text",
    { ...place, ...outline, ...type, transform: "rotate(-9 50 50)" },
    t("tompkin.dareCard"),
  );
}
