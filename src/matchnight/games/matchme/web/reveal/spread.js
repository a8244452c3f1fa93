// The answers on the table.

import { andMore, h, list, move, nameTag, t } from "../../../../web/kit.js";
import { placedBets } from "../question/chip.js";
import { followReveal, timetable } from "./reveal.js";

/** Above this many answers, those with the same wording share a slip. */
const MOST_SLIPS = 10;
const LONG_ANSWER = 24;

/** @typedef {{ seats: string[], text: string | null, reason: string | null, stars: number }} Paper */
/** @typedef {{ elapsed: number, length: number, scrolls: boolean }} Reveal */

/** @param {Wire.MatchmeSpread} spread */
const slipsOf = (spread) => spread.piles.flatMap((pile) => pile.slips);

/** @param {Wire.MatchmeSpread} spread */
const isCrowded = (spread) => slipsOf(spread).length > MOST_SLIPS;

/** @param {Wire.MatchmeSpread} spread @param {string} seat */
export const answerOf = (spread, seat) =>
  slipsOf(spread).find((slip) => slip.seat === seat)?.text ?? t("matchme.review.hidden");

/** @param {Wire.MatchmeSpread} spread @param {string} seat */
export const isHidden = (spread, seat) =>
  slipsOf(spread).some((slip) => slip.seat === seat && slip.text === null);

/**
 * The answers in their groups.
 * @param {MatchmeTable} table @param {Wire.MatchmeSpread} spread
 * @param {((seat: string) => void) | null} tap
 * @param {{ scored?: boolean, reveal?: Reveal }} [moment]
 */
export function piles(table, spread, tap, { scored = false, reveal } = {}) {
  const papers = spread.piles.map((pile) => papersOf(spread, pile));
  const times = reveal && timetable(table, papers, reveal);
  const drawn = spread.piles.map((pile, index) => {
    const { matched, struck, slips } = pile;
    const label = stamp(spread, pile, scored);
    const [first, second = first] = papers[index].map(({ seats }) => seats[0]);
    return h(
      "div.pile",
      {
        key: first,
        role: "group",
        class: { matched, struck, several: slips.length > 1, lone: slips.length === 1 },
        style: { at: times?.landing(second) },
      },
      label && h("b.stamp", { key: label }, label),
      papers[index].map((paper) =>
        h(
          "div.place",
          { key: paper.seats[0], style: { at: times?.landing(paper.seats[0]) } },
          slip(table, spread, paper, tap),
          // One star for each wording.
          papers[index].filter(({ text }) => text === paper.text).pop() === paper &&
            starButton(table, paper),
        ),
      ),
    );
  });
  const props = {
    class: { crowded: isCrowded(spread), turning: reveal },
    style: { closing: times?.closing },
    onanimationstart: reveal && followReveal(table, reveal.scrolls),
  };
  return [
    h("div.spread", props, drawn.length ? drawn : h("p", null, t("matchme.review.noAnswers"))),
    andMore(table),
    placedBets(table, spread, scored, times?.closing),
  ];
}

/** @param {Wire.MatchmeSpread} spread @param {Wire.MatchmePile} pile @param {boolean} scored */
function stamp(spread, { matched, struck, slips }, scored) {
  const size = slips.length;
  if (struck) return t("matchme.review.struck");
  if (!matched) return size > 1 && t("matchme.review.needs", { size: spread.match_size });
  if (scored) return `+${spread.card.level}`;
  return size > 3 ? t("matchme.review.matchOf", { size }) : t("matchme.review.match");
}

/** @param {MatchmeTable} table @param {Paper} paper */
function starButton(table, { seats, text }) {
  const seat = seats.find((one) => table.hand.starrable.includes(one));
  const props = { "aria-label": t("matchme.stars.give", { text }) };
  return seat && move(table, "star", "☆", { type: "matchme.star", seat }, props);
}

/** @param {Wire.MatchmeSpread} spread @param {Wire.MatchmePile} pile @returns {Paper[]} */
function papersOf(spread, pile) {
  const crowded = isCrowded(spread);
  /** @type {Map<string | null, Paper>} */
  const papers = new Map();
  for (const { seat, text, reason, stars } of pile.slips) {
    const key = crowded ? text : seat;
    const paper = papers.get(key) ?? { seats: [], text, reason, stars: 0 };
    papers.set(key, { ...paper, seats: [...paper.seats, seat], stars: paper.stars + stars });
  }
  return [...papers.values()];
}

/**
 * @param {MatchmeTable} table @param {Wire.MatchmeSpread} spread @param {Paper} paper
 * @param {((seat: string) => void) | null} tap
 */
function slip(table, spread, { seats, text, reason, stars }, tap) {
  const [seat] = seats;
  const mine = !table.shared && seats.some((one) => table.mine.includes(one));
  const youFirst = [...seats].sort(
    (a, b) => Number(table.mine.includes(b)) - Number(table.mine.includes(a)),
  );
  const authors = seats.length > 1 ? list(table.names(youFirst), 2) : nameTag(table, seat);
  const props = {
    class: { mine, hidden: text === null, long: (text ?? "").length > LONG_ANSWER },
  };
  const content = [
    h(
      "strong",
      null,
      h("bdi", { lang: text !== null && spread.card.language }, text ?? t("matchme.review.hidden")),
      seats.length > 1 && h("em", null, `×${seats.length}`),
    ),
    stars > 0 &&
      h(
        "span.stars",
        {
          key: stars,
          role: "img",
          "aria-label": t("matchme.stars.count", { count: stars }),
          class: { yours: seats.some((one) => table.hand.starred.includes(one)) },
        },
        `★${stars}`,
      ),
    // A hidden answer's author is not named, so that the class cannot make fun of them.
    text !== null &&
      h("small", null, authors, reason && h("i", null, t(`matchme.review.reasons.${reason}`))),
  ];
  return tap
    ? h("button.slip", { ...props, type: "button", onclick: () => tap(seat) }, content)
    : h("div.slip", props, content);
}
