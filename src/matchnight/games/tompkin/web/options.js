import {
  configure,
  durations,
  numbers,
  pick,
  pickOption,
  t,
  toggle,
  toggleOption,
} from "../../../web/kit.js";
import { photosButton, wordsButton } from "./own-cards/own-cards.js";

export const DARE_TAGS = ["kids", "seated", "video-call", "quiet"];
const BOARDS = {
  suited: { characters: null, dare_cards: null },
  box: { characters: 11, dare_cards: 8 },
};

/** How to play, in short. @param {Wire.TompkinOptions} options */
export const rules = ({ set_size: size, set_ends_turn, dares, dare_cards, ...faces }) => [
  set_ends_turn
    ? t("tompkin.howToPlay.turnOver", { size })
    : t("tompkin.howToPlay.goAgain", { size }),
  (faces.photos ? faces.match_labels : faces.pairs.length)
    ? t("tompkin.howToPlay.missWithPairs")
    : t("tompkin.howToPlay.miss"),
  ...(dare_cards === 0
    ? []
    : [dares ? t("tompkin.howToPlay.dare") : t("tompkin.howToPlay.noDare")]),
  dares ? t("tompkin.howToPlay.winOrDareOff") : t("tompkin.howToPlay.winOrShare"),
];

/** What "Print cards" adds to its address. @param {Wire.TompkinOptions} options @param {Wire.RoomView} room */
export function printChoices({ words, photos, match_labels }, room) {
  if (photos && room.pictures.length)
    return { photos: "room", room: room.code, ...(match_labels && { labels: "1" }) };
  return words.length ? { faces: "words" } : {};
}

/** @param {TompkinTable} table */
export function mainOptions(table) {
  /** @type {Wire.TompkinOptions} */
  const { characters, dare_cards, set_size, pad, words, photos } = table.options;
  const dealt = table.room.advice.automatic;
  const chosen = Object.values(BOARDS).find(
    (board) => board.characters === characters && board.dare_cards === dare_cards,
  );
  /** @type {Array<[object | undefined, string]>} */
  const boards = [
    [BOARDS.suited, t("tompkin.options.toSuit")],
    [BOARDS.box, t("tompkin.options.wholeBox")],
  ];
  return [
    pick(
      t("tompkin.options.board"),
      boards,
      chosen,
      (board) => configure(table, { ...board }),
      t("tompkin.options.size", {
        sets: dealt.characters,
        size: set_size,
        count: dealt.dare_cards,
      }),
    ),
    photos ? photosButton(table) : (!pad || words.length > 0) && wordsButton(table),
  ];
}

/** @param {TompkinTable} table */
export function houseRules(table) {
  /** @type {Wire.TompkinOptions} */
  const { pad, dares, words, photos } = table.options;
  return [
    photosButton(table),
    photos && !table.room.playing && wordsButton(table),
    (photos ? table.room.pictures.length < 2 : !words.length) &&
      pickOption(table, "characters", t("tompkin.options.characters"), [
        [null, t("tompkin.options.toSuit")],
        ...numbers(2, 11),
      ]),
    pickOption(table, "dare_cards", t("tompkin.options.dareCards"), [
      [null, t("tompkin.options.toSuit")],
      ...numbers(0, 8),
    ]),
    pickOption(table, "teams", t("tompkin.options.teams"), [
      [0, t("tompkin.options.noTeams")],
      ...numbers(2, 12),
    ]),
    !pad && [
      pickOption(table, "set_size", t("tompkin.options.setSize"), numbers(2, 4)),
      pickOption(
        table,
        "miss_seconds",
        t("tompkin.options.miss"),
        durations([1, 2, 3, 5, 0], t("tompkin.options.untilTap")),
      ),
      pickOption(table, "turn_seconds", t("tompkin.options.timer"), durations([0, 15, 30, 60])),
      toggleOption(table, "set_ends_turn", t("tompkin.options.setEndsTurn")),
    ],
    toggleOption(table, "dares", t("tompkin.options.dares"), t("tompkin.options.daresHelp")),
    dares &&
      !pad && [
        toggleOption(table, "written_dares", t("tompkin.options.written")),
        tagToggles(table),
      ],
    table.room.audience.open && audienceRules(table),
    toggleOption(table, "solo", t("tompkin.options.solo")),
    toggleOption(table, "pad", t("tompkin.options.pad"), t("tompkin.options.padHelp")),
  ];
}

/** @param {TompkinTable} table */
export const audienceRules = (table) =>
  table.options.dares &&
  toggleOption(table, "audience_votes", t("tompkin.audience.rule"), t("tompkin.audience.ruleHelp"));

/** @param {TompkinTable} table */
function tagToggles(table) {
  /** @type {string[]} */
  const chosen = table.options.dare_tags;
  return DARE_TAGS.map((tag) =>
    toggle(t(`tompkin.options.tags.${tag}`), chosen.includes(tag), (on) =>
      configure(table, {
        dare_tags: DARE_TAGS.filter((one) => (one === tag ? on : chosen.includes(one))),
      }),
    ),
  );
}
