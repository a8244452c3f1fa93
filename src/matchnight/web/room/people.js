import { button, complaint, field, form } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { say } from "../words/room.js";
import { closingMove, sheet } from "./sheet.js";
import { token } from "./token.js";

/** People in seat order. Those whom this device may manage are buttons. */
export function seatList(
  /** @type {Table} */ table,
  /** @type {Wire.Guest[]} */ people,
  slides = false,
) {
  const seats = people.map((person) => {
    const { id } = person;
    const content = [
      token(table, id),
      h("span", null, h("bdi", null, person.name), h("small", null, caption(table, person))),
    ];
    const managed = table.you.host || table.you.people.includes(id);
    const onclick = () => table.open(() => personSheet(table, id));
    return h(
      "li",
      { key: id, "data-slide": slides && `seat ${id}` },
      managed
        ? h("button.seat", { type: "button", onclick }, content)
        : h("div.seat", null, content),
    );
  });
  return h("ol.seats", { "data-stage": true, class: { crowded: people.length > 12 } }, seats);
}

/** @param {Table} table */
export function peopleSheet(table) {
  return sheet(
    table,
    say.people.title,
    seatList(table, table.room.people),
    h("div.buttons", null, addButtons(table)),
  );
}

/** @param {Table} table */
export function addButtons(table) {
  const seated = table.mine.length > 0;
  return [
    table.can("add_bot") &&
      !table.options.pad &&
      button("plain", say.lobby.addBot, () => table.open(() => botSheet(table))),
    table.can("join") &&
      button("plain", seated ? say.lobby.addHere : say.people.play, () =>
        table.open(nameSheet(table)),
      ),
  ];
}

/** @param {Table} table @param {Wire.Guest} person */
function caption(table, { id, bot, hosts, left, watching, wins }) {
  const team = table.teamOf(id);
  return [
    team && table.name(team),
    table.mine.length === 1 && table.mine[0] === id && say.people.you,
    hosts && table.room.people.filter((other) => other.hosts).length === 1 && say.people.host,
    bot && say.people.bot(bot),
    left ? say.people.left : watching && say.people.watching,
    !left && table.view.presence.away.includes(id) && say.people.away,
    wins > 0 && say.people.wins(wins),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Table} table */
function botSheet(table) {
  const buttons = table.room.bot_levels.map((level) =>
    closingMove(table, level === "medium" ? "primary" : "plain", say.lobby.botLevels[level], {
      type: "add_bot",
      level,
    }),
  );
  return sheet(table, say.lobby.botLevel, buttons);
}

/** @param {Table} table */
function nameSheet(table) {
  /** @type {Refusal | null} */
  let refusal = null;
  let typed = "";
  /** @param {Record<string, string>} fields */
  async function add({ name }) {
    typed = name;
    refusal = await table.attempt({ type: "join", name });
    table.open(refusal && table.sheet);
  }
  return () =>
    sheet(
      table,
      table.mine.length ? say.lobby.addHere : say.people.play,
      table.mine.length > 0 && h("p.help", null, say.lobby.hereHelp),
      form(
        "row",
        add,
        null,
        field(say.lobby.name, "name", { maxlength: 24, autofocus: true }),
        h("button.button.primary", null, say.lobby.add),
      ),
      complaint(refusal),
      refusal?.code === "name_taken" &&
        closingMove(table, "plain", say.join.claim, { type: "claim_seat", name: typed }),
    );
}

/** @param {Table} table @param {string} id */
function personSheet(table, id) {
  const person = table.person(id);
  if (!person) return null;
  const own = table.you.people.includes(id);
  /** @param {string} label @param {Wire.Command} command */
  const andClose = (label, command) => closingMove(table, "plain", label, command);
  /** @param {Record<string, string>} fields */
  const rename = async ({ name }) =>
    (await table.send({ type: "rename", person: id, name })) && table.open(null);
  return sheet(
    table,
    person.name,
    table.can("rename") &&
      form(
        "row",
        rename,
        null,
        field(say.lobby.name, "name", { maxlength: 24, value: person.name }),
        h("button.button.plain", null, say.people.rename),
      ),
    reorderButtons(table, id),
    person.left
      ? andClose(say.people.readmit, { type: "readmit", person: id })
      : [
          !person.bot &&
            !person.hosts &&
            andClose(say.people.handOver, { type: "hand_over", person: id }),
          !person.bot &&
            andClose(person.watching ? say.people.play : say.people.watch, {
              type: "watch",
              person: id,
              watching: !person.watching,
            }),
          andClose(own && !table.you.host ? say.people.leave : say.people.remove, {
            type: "leave",
            person: id,
          }),
        ],
    !person.bot && h("p.help", null, say.people.newDevice),
  );
}

/** @param {Table} table @param {string} id */
function reorderButtons(table, id) {
  const order = table.players.map((person) => person.id);
  const seat = order.indexOf(id);
  if (seat < 0 || order.length < 2 || !table.can("reorder")) return null;
  /** @param {string} label @param {number} to */
  const shift = (label, to) => {
    const people = order.filter((other) => other !== id);
    people.splice((to + order.length) % order.length, 0, id);
    return button("plain", label, () => table.send({ type: "reorder", people }));
  };
  return h(
    "div.buttons",
    null,
    shift(say.people.earlier, seat - 1),
    h("b", { role: "status" }, say.people.seat(seat + 1)),
    shift(say.people.later, seat + 1),
  );
}
