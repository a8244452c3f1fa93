import { h, t, toast } from "../../../../web/kit.js";
import { frontInMood, moodOf } from "./character.js";
import { nameOf, placeOf } from "./face.js";
import { showing } from "./miss-hold.js";

/** Refusals that the board itself explains: a teammate flipped that card first. */
const CARD_IS_GONE = ["already_up", "no_such_card"];

/** @param {TompkinTable} table */
export function board(table) {
  const { cards, columns, taken } = table.game;
  const gone = new Set(taken.flatMap(({ positions }) => positions));
  const faces = showing(table);
  const lifted = table.sending("tompkin.flip").map(({ position }) => position);
  const positions = Array.from({ length: cards }, (_, position) => position);
  const cursor =
    positions.find((at) => at >= lastFocused && !gone.has(at)) ??
    positions.find((at) => !gone.has(at));
  const drawn = positions.map((position) =>
    gone.has(position)
      ? h("div.gap", { key: position, "data-position": position })
      : card(table, position, faces.get(position), lifted.includes(position), position === cursor),
  );
  const grid = h(
    "div.board",
    {
      role: "group",
      "aria-label": t("tompkin.board.label"),
      class: {
        yours: table.can("tompkin.flip"),
        missed: table.game.phase.type === "missed",
        words: table.game.words,
      },
      style: { columns, rows: Math.ceil(cards / columns) },
      onkeydown: (/** @type {KeyboardEvent} */ event) => steer(table, event),
    },
    drawn,
  );
  return h("div.blackboard", null, grid);
}

// The board is one stop for the Tab key: this card.
let lastFocused = 0;

/**
 * @param {TompkinTable} table @param {number} position
 * @param {{ face: string, partner: boolean, up: boolean } | undefined} shown
 * @param {boolean} lifted @param {boolean} cursor
 */
function card(table, position, shown, lifted, cursor) {
  const place = placeOf(table, position);
  const playable = table.can("tompkin.flip") && !shown?.up;
  const onclick = () => {
    if (playable && !lifted) table.send({ type: "tompkin.flip", position }, CARD_IS_GONE);
    else if (!table.can("tompkin.flip") && table.game.phase.type === "flipping" && !table.tv) {
      toast(t("tompkin.board.notYours", { name: table.name(table.game.turn) }), 1500);
    }
  };
  // A card that has outstayed its turn, or is turning back, was a miss.
  const mood = table.game.up.some((one) => one.position === position) ? moodOf(table) : "missed";
  const front = shown && frontInMood(table, shown.face, mood, shown.partner);
  const onfocus = () => {
    lastFocused = position;
  };
  return h(
    "button.card",
    {
      key: position,
      type: "button",
      "data-position": position,
      "data-focus": cursor && table.can("tompkin.flip"),
      "aria-label": shown?.up
        ? t("tompkin.board.faceUp", { place, face: nameOf(table, shown.face, shown.partner) })
        : t("tompkin.board.faceDown", { place }),
      "aria-disabled": !playable,
      tabindex: cursor ? 0 : -1,
      class: { up: shown?.up, shown, lifted },
      onclick,
      onfocus,
    },
    h("span.sides", null, h("span.back", null, place), front && [" ", front]),
  );
}

/** Arrow keys go to the next card that way, over any gaps. @param {TompkinTable} table @param {KeyboardEvent} event */
function steer(table, event) {
  const { columns } = table.game;
  const stride = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!stride) return;
  event.preventDefault();
  const cells = /** @type {HTMLElement} */ (event.currentTarget).children;
  for (let at = lastFocused + stride; cells[at]; at += stride) {
    const cell = cells[at];
    if (cell instanceof HTMLButtonElement) {
      cell.focus();
      return table.redraw();
    }
  }
}
