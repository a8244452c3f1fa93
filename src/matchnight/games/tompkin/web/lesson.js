// The scenes of the lesson. Each is drawn as it ends, and styles/lesson.css animates up to that.

import { avatar, h, t } from "../../../web/kit.js";
import { characterCard } from "./board/character.js";
import { picture } from "./board/face.js";

const COLUMNS = 4;
const CARDS = 8;
/** Where the ghosts lie, in the order in which they are found. */
const GHOSTS = [1, 6, 3, 4];

/** @param {TompkinTable} table @returns {Scene[]} */
export function scenes(table) {
  const { set_size: size, dares, dare_cards } = table.options;
  /** @param {number} count @param {import("./board/character.js").Mood} mood @returns {Flip[]} */
  const ghosts = (count, mood) =>
    GHOSTS.slice(0, count).map((position) => [position, characterCard("ghost", mood)]);
  const dare = {
    caption: t("tompkin.lesson.dare"),
    picture: h(
      "div.school-lesson.dared",
      null,
      h("span.burst", null, picture("DARE")),
      avatar(0),
      h(
        "span.onlookers",
        null,
        [3, 7, 5].map((which) => avatar(which)),
      ),
    ),
  };
  return [
    { caption: t("tompkin.lesson.flip"), picture: flips(ghosts(Math.min(2, size - 1), "found")) },
    { caption: t("tompkin.lesson.set", { size }), picture: flips(ghosts(size, "collected"), true) },
    {
      caption: t("tompkin.lesson.miss"),
      picture: flips([
        [0, characterCard("owl", "missed")],
        [7, characterCard("frog", "missed")],
      ]),
    },
    ...(dares && dare_cards !== 0 ? [dare] : []),
    {
      caption: t("tompkin.lesson.win"),
      picture: h(
        "div.school-lesson.winning",
        null,
        haul(0, ["ghost", "pumpkin", "bat"]),
        haul(3, ["owl"]),
      ),
    },
  ];
}

/** @typedef {[position: number, front: Child]} Flip */

/** A small board, on which these cards turn up in order. @param {Flip[]} turned */
function flips(turned, taken = false) {
  const cards = Array.from({ length: CARDS }, (_, position) => {
    const order = turned.findIndex(([at]) => at === position);
    const style = { order, column: position % COLUMNS, row: Math.floor(position / COLUMNS) };
    return h(
      "span.tile",
      { class: { up: order >= 0, shown: order >= 0 }, style },
      h("span.sides", null, h("span.back"), turned[order]?.[1]),
    );
  });
  const style = { pace: `${Math.min(1, 2 / turned.length)}s` };
  return h(
    "div.school-lesson",
    { class: { taken }, style },
    h("div.tiles", null, cards),
    avatar(0),
  );
}

/** A player and their sets. @param {number} player @param {string[]} faces */
function haul(player, faces) {
  const sets = faces.map((face, order) =>
    h("span", { style: { order } }, characterCard(face, "collected")),
  );
  return h("div.haul", null, avatar(player), sets);
}
