import { fold, h, t, token } from "../../../../web/kit.js";

const MOST_LANES = 8;

/** The shared track, with a lane for each marker. @param {MatchmeTable} table */
export function track(table) {
  const { markers, target } = table.game;
  const present = markers.filter(({ gone }) => !gone);
  const crowded = present.length > MOST_LANES;
  const ranked = crowded
    ? [...present].sort((a, b) => b.points - a.points || b.marks - a.marks)
    : present;
  const mine = (/** @type {Wire.MatchmeMarker} */ { seat }) =>
    !table.shared && table.mine.includes(seat);
  const shown = ranked.filter((marker, index) => index < MOST_LANES || mine(marker));
  const labelled = (/** @type {number} */ n) => n === target || (n % 5 === 0 && n < target * 0.88);
  const numbers = Array.from({ length: target + 1 }, (_, n) => h("i", null, labelled(n) && n));
  const lanes = (/** @type {Wire.MatchmeMarker[]} */ some) =>
    h(
      "ol",
      null,
      some.map((marker) => lane(table, marker, mine(marker))),
    );
  return h(
    "section.felt.track",
    { style: { target } },
    h("h2", null, t("matchme.track.title", { target })),
    h("div.numbers", { "aria-hidden": true }, numbers),
    lanes(shown),
    crowded &&
      (table.tv
        ? h("p", null, t("common.more", { count: ranked.length - shown.length }))
        : fold(
            t("matchme.track.everyone", { total: ranked.length }),
            lanes(ranked.filter((marker) => !shown.includes(marker))),
          )),
  );
}

/** On a phone the track is out of sight during the reveal, so your own lane comes along. */
export function ownLane(/** @type {MatchmeTable} */ table) {
  const { markers, target } = table.game;
  const marker = markers.find(({ seat }) => seat === table.hand.columns[0]?.seat);
  const props = { style: { target }, "aria-hidden": true };
  return marker && !table.shared && h("ol.track.own", props, lane(table, marker, true));
}

/** @param {MatchmeTable} table @param {Wire.MatchmeMarker} marker @param {boolean} mine */
function lane(table, { seat, points, marks }, mine) {
  const near = table.game.near_winners.includes(seat);
  return h(
    "li",
    { key: seat, class: { mine, near }, style: { points: Math.min(points, table.game.target) } },
    h("span.who", null, h("bdi", null, table.name(seat)), tallyMarks(marks)),
    h(
      "b",
      null,
      h("span", { "aria-hidden": true }, points),
      h("span.unseen", null, t("matchme.track.points", { count: points })),
    ),
    // A new key starts the hop again each time that the marker moves.
    h(
      "span.lane",
      null,
      h(
        "span.marker",
        null,
        h("span.hop", { key: points, class: { still: points === 0 } }, token(table, seat)),
      ),
    ),
  );
}

/** Shown as a number, because one stroke beside a name looks like a letter. @param {number} marks */
function tallyMarks(marks) {
  const label = t("matchme.track.marks", { count: marks });
  return (
    marks > 0 && h("span.tally", { role: "img", "aria-label": label, title: label }, `✓${marks}`)
  );
}
