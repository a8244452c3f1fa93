import { games } from "../games.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { isRepeat } from "../lib/taps.js";
import { list } from "../words/grammar.js";
import { say } from "../words/room.js";
import { andMore } from "./fit.js";
import { dock, move, prompt, tooSoon } from "./parts.js";
import { raceChart } from "./race.js";
import { nameTag, token } from "./token.js";

/**
 * @typedef {object} Result
 * @property {string[]} winners
 * @property {string} [headline] in place of who wins
 * @property {string} why
 * @property {Array<{ seat: string, rank: number[], score: string, detail: string }>} rows
 * @property {Wire.Recap} recap
 * @property {Record<string, [string, (figure: number) => string]>} awards how to word them
 */

/** @param {Table} table @param {Result} result @param {Child} [more] */
export function results(table, { winners, headline, why, rows, recap, awards }, more) {
  const placed = place(rows, winners);
  // Three steps cannot hold a wider tie without slighting someone.
  const podium = placed.slice(0, 3).filter((row) => row.place !== placed[3]?.place);
  const rest = placed.slice(podium.length);
  const team = table.shared ? undefined : table.teamOf(table.mine[0]);
  const own = team
    ? placed.find(({ seat }) => seat === team)
    : !table.shared && rest.find(({ seat }) => table.mine.includes(seat));
  const winning = table.room.people.filter(({ id }) => winners.includes(table.teamOf(id) ?? ""));
  return h(
    "div.results",
    { "data-scene": "results" },
    h(
      "div.confetti",
      { "aria-hidden": true },
      Array.from({ length: 28 }, (_, i) => h("i", { style: { i, x: (i * 37) % 100 } })),
    ),
    h(
      "header",
      null,
      prompt(table, headline ?? say.results.wins(table.names(winners))),
      winning.length > 0 && h("p.why", null, list(table.names(winning.map(({ id }) => id)), 13)),
      h("p.why", null, why),
      own &&
        h(
          "p.why",
          null,
          h(
            "b",
            null,
            (team ? say.results.teamPlace : say.results.yourPlace)(own.place, placed.length),
          ),
        ),
    ),
    h(
      "section.column",
      { "aria-label": say.results.standings },
      podium.length > 0 &&
        h(
          "ol.podium",
          null,
          podium.map((row) => step(table, row)),
        ),
      rest.length > 0 &&
        h(
          "ol.also-ran",
          { class: { crowded: rest.length > 6 } },
          rest.map((row) => line(table, row)),
        ),
      rest.length > 0 && andMore(table),
    ),
    h(
      "div.column",
      null,
      recap.awards.length > 0 &&
        h(
          "ul.awards",
          null,
          recap.awards.map((one) => award(table, one, awards[one.title])),
        ),
      raceChart(
        table,
        recap.race,
        placed.map(({ seat }) => seat),
      ),
      tonight(table),
      more,
      !table.tv &&
        h(
          "div.buttons",
          null,
          move(table, "plain", say.results.lobby, { type: "to_lobby" }),
          h(
            "a.button.quiet",
            { href: `api/rooms/${table.room.code}/record`, download: "" },
            say.results.download,
          ),
        ),
    ),
    dock(
      table.can("to_lobby") &&
        button("plain", say.results.switchGame, (event) => isRepeat(event) || switchGame(table), {
          disabled: tooSoon(table),
        }),
      move(table, "primary", say.results.rematch, { type: "start" }, { disabled: tooSoon(table) }),
      !table.you.host && !table.tv && h("p", null, say.results.waiting(table.hostName)),
    ),
  );
}

/** Winners first, then by rank; those who are level share a place. */
function place(/** @type {Result["rows"]} */ rows, /** @type {string[]} */ winners) {
  /** @param {Result["rows"][0]} a @param {Result["rows"][0]} b */
  const order = (a, b) => {
    const [x, y] = [a, b].map(({ seat, rank }) => (winners.includes(seat) ? [1] : [0, ...rank]));
    return x.map((value, i) => y[i] - value).find(Boolean) ?? 0;
  };
  return [...rows]
    .sort(order)
    .map((row) => ({ ...row, place: 1 + rows.filter((other) => order(other, row) < 0).length }));
}

/** @param {Table} table @param {ReturnType<typeof place>[0]} row */
function step(table, { seat, place, score, detail }) {
  return h(
    "li",
    { style: { place } },
    token(table, seat),
    h("bdi", null, table.name(seat)),
    h(
      "div.plinth",
      { class: { first: place === 1 } },
      h("b", null, say.results.places[place - 1]),
      h("span", null, score),
      h("small", null, detail),
    ),
  );
}

/** @param {Table} table @param {ReturnType<typeof place>[0]} row */
function line(table, { seat, place, score, detail }) {
  const props = { class: { mine: table.mine.includes(seat) && !table.shared, first: place === 1 } };
  return h(
    "li",
    props,
    h("b", null, place),
    nameTag(table, seat),
    h("span", null, score, h("small", null, ` · ${detail}`)),
  );
}

/** @param {Table} table @param {Wire.Award} award @param {Result["awards"][0]} words */
function award(table, { seats, figure }, [title, explain]) {
  return h(
    "li",
    null,
    h("small", null, title),
    h("b", null, list(table.names(seats))),
    h("span", null, explain(figure)),
  );
}

/** @param {Table} table */
async function switchGame(table) {
  const all = Object.keys(games);
  const game = all[(all.indexOf(table.room.game) + 1) % all.length];
  if (await table.send({ type: "to_lobby" })) table.send({ type: "choose_game", game });
}

/** @param {Table} table */
function tonight(table) {
  const winners = table.room.people.filter(({ wins }) => wins > 0).sort((a, b) => b.wins - a.wins);
  const tags = winners
    .slice(0, table.tv ? 3 : 6)
    .map(({ id, wins }) => nameTag(table, id, h("b", null, `★ ${wins}`)));
  return (
    tags.length > 0 &&
    h(
      "p.tonight",
      null,
      h("b", null, say.results.tonight),
      tags,
      winners.length > tags.length && say.more(winners.length - tags.length),
    )
  );
}
