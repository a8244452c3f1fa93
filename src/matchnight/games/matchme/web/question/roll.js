import { h, nameTag, t } from "../../../../web/kit.js";

const MOST_TAGS = 12;

/** Who is in, and who is still thinking. @param {MatchmeTable} table @param {string[]} waiting */
export function roll(table, waiting) {
  const { guessers, bettors } = table.game;
  const everyone = guessers.length + bettors.length;
  /** @param {string} seat */
  const tag = (seat) => {
    const done = !waiting.includes(seat);
    const away = !done && table.view.presence.away.includes(seat);
    const state = away
      ? h("small", null, t("matchme.answering.away"))
      : h(
          "span.unseen",
          null,
          done ? t("matchme.answering.done") : t("matchme.answering.thinking"),
        );
    return h("li", { key: seat, class: { done } }, nameTag(table, seat, state));
  };
  /** @param {string} title @param {string[]} seats */
  const group = (title, seats) =>
    h("section.roll", { key: title }, title && h("h2", null, title), h("ul", null, seats.map(tag)));
  if (everyone <= MOST_TAGS) {
    return bettors.length
      ? [
          group(t("matchme.answering.guessing"), guessers),
          group(t("matchme.answering.betting"), bettors),
        ]
      : group("", guessers);
  }
  return h(
    "section.roll",
    null,
    h(
      "h2",
      null,
      t("matchme.answering.ready", { count: everyone - waiting.length, total: everyone }),
    ),
    h("div.progress", { style: { done: 1 - waiting.length / everyone } }),
    waiting.length <= MOST_TAGS && h("ul", null, waiting.map(tag)),
  );
}
