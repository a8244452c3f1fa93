// The ways to the host's own words and photos. Their sheets are fetched when a host asks.

import {
  button,
  configure,
  list,
  openPictures,
  t,
  toast,
  toggle,
  withWords,
} from "../../../../web/kit.js";

export const MAX_SETS = 11;

/** Each word as it is typed, with its partner. @param {string[]} words @param {string[][]} pairs */
export const spelled = (words, pairs) =>
  words.map((word) => pairs.find(([one]) => one === word)?.join(" = ") ?? word);

/** @param {TompkinTable} table */
export function wordsButton(table) {
  const { words, pairs, photos } = table.options;
  const open = () =>
    withWords(() => import("./own-words.js")).then(
      ({ wordsSheet }) => table.open(() => wordsSheet(table)),
      () => toast(t("link.unreachable")),
    );
  const label =
    words.length && !photos
      ? t("tompkin.ownWords.inUse", { words: list(spelled(words, pairs)) })
      : t("tompkin.ownWords.title");
  return button("plain", label, open);
}

/** @param {TompkinTable} table */
export function photosButton(table) {
  const count = table.room.pictures.length;
  const use = () => table.options.photos || configure(table, { photos: true });
  const open = () => openPictures(table, { most: MAX_SETS, use, controls: () => switches(table) });
  const label = table.options.photos
    ? t("tompkin.photos.inUse", { count })
    : t("tompkin.photos.title");
  return !table.room.playing && button("plain", label, open);
}

/** @param {TompkinTable} table */
function switches(table) {
  const { photos, match_labels } = table.options;
  /** @param {boolean} on */
  const matchLabels = (on) => configure(table, { match_labels: on, ...(on && { set_size: 2 }) });
  return [
    (photos || table.room.pictures.length > 0) &&
      toggle(t("tompkin.photos.play"), photos, (on) => configure(table, { photos: on })),
    photos &&
      toggle(t("tompkin.photos.labels"), match_labels, matchLabels, t("tompkin.photos.labelsHelp")),
  ];
}
