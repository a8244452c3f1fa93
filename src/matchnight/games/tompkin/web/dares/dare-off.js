import {
  behindCover,
  button,
  countdown,
  dock,
  h,
  list,
  move,
  nameTag,
  prompt,
  t,
} from "../../../../web/kit.js";
import { holds } from "../scores/seats.js";
import { audienceResult, memberVote, waitingForVotes } from "./audience-vote.js";
import { botLine, dareText, hideButton } from "./dare.js";
import { ovation } from "./dare-stage.js";

/** @param {TompkinTable} table @param {Wire.TompkinDaringView} phase */
export function daring(table, { given, waiting }) {
  const sent = table.sending("tompkin.commit").map(({ seat }) => seat);
  const seat = waiting.find((one) => holds(table, one) && !sent.includes(one));
  const secret = (/** @type {string} */ seat) => [
    prompt(
      table,
      table.shared
        ? t("tompkin.dareOff.decideNamed", { name: table.name(seat) })
        : t("tompkin.dareOff.decide"),
      true,
    ),
    h("p", null, t("tompkin.dareOff.stakes")),
    contender(table, seat, given[seat], [
      h(
        "div.buttons",
        null,
        move(table, "primary", t("tompkin.dareOff.perform"), {
          type: "tompkin.commit",
          seat,
          perform: true,
        }),
        move(table, "plain", t("tompkin.dareOff.decline"), {
          type: "tompkin.commit",
          seat,
          perform: false,
        }),
      ),
    ]),
  ];
  const watching = () => [
    prompt(table, t("tompkin.dareOff.deciding")),
    contenders(table, given),
    audienceResult(table),
    h("p", null, t("play.waitingFor", { names: list(table.names(waiting)) })),
  ];
  return [
    h("p.prompt.alarm", null, t("tompkin.dareOff.title")),
    seat
      ? table.shared
        ? behindCover(table, seat, () => secret(seat))
        : secret(seat)
      : watching(),
    waiting.every((one) => !holds(table, one)) &&
      move(table, "quiet", t("tompkin.dareOff.goOn"), { type: "tompkin.go_on" }),
  ];
}

/** @param {TompkinTable} table @param {Wire.TompkinShowdownView} phase */
export function showdown(table, phase) {
  const { given, performed, lines, acts, waiting } = phase;
  const votes = table.can("tompkin.ballot") || table.can("audience.choose");
  const performs = performed.some((seat) => holds(table, seat));
  const voters = list(table.names(waiting.filter((voter) => table.mine.includes(voter))));
  const ask = table.shared
    ? t("tompkin.dareOff.voteNamed", { names: voters })
    : t("tompkin.dareOff.vote");
  const cards = performed.map((seat) => {
    const label = t("tompkin.dareOff.voteFor", { name: table.name(seat) });
    return contender(table, seat, given[seat], [
      acts[seat] && h("p.act", null, botLine(table, seat, lines[seat], acts[seat])),
      move(table, "primary", label, { type: "tompkin.ballot", choice: seat }),
      memberVote(table, "plain", label, seat),
    ]);
  });
  return [
    h("p.prompt.alarm", null, t("tompkin.dareOff.title")),
    prompt(
      table,
      [
        votes ? ask : performs ? t("tompkin.dareOff.performNow") : t("tompkin.dareOff.showtime"),
        countdown(table, { chosen: false }),
      ],
      votes || performs,
    ),
    table.can("tompkin.ballot") &&
      table.remaining === null &&
      h("p.hint", null, t("tompkin.dareOff.seeAll")),
    h("div.contenders", null, cards),
    ovation(table, performs),
    h("p", null, waitingForVotes(table, phase)),
    move(table, "quiet", t("play.closeVote"), { type: "tompkin.go_on" }),
  ];
}

/**
 * With no vote to hold, the game is over before anyone has performed. They get the stage anyway.
 * @param {TompkinTable} table @param {Wire.TompkinFinishedView} phase @param {() => void} done
 */
export function showtime(table, { given }, done) {
  const performers = Object.keys(given);
  const performs = performers.some((seat) => holds(table, seat));
  return [
    h("p.prompt.alarm", null, t("tompkin.dareOff.title")),
    prompt(
      table,
      t("tompkin.dareOff.takeTheStage", { names: list(table.names(performers)) }),
      performs,
    ),
    contenders(table, given),
    ovation(table, performs),
    h(
      "p",
      null,
      performers.length > 1 ? t("tompkin.dareOff.noVoters") : t("tompkin.dareOff.onlyOne"),
    ),
    !table.tv &&
      dock(button("primary", t("tompkin.dareOff.toResults"), done, { "data-focus": true })),
  ];
}

/** @param {TompkinTable} table @param {Record<string, Wire.TompkinOffer>} given */
function contenders(table, given) {
  const cards = Object.entries(given).map(([seat, offer]) => contender(table, seat, offer));
  return h("div.contenders", null, cards);
}

/** @param {TompkinTable} table @param {string} seat @param {Wire.TompkinOffer} offer @param {Child} [more] */
function contender(table, seat, offer, more) {
  return h(
    "section.paper.stack",
    { key: seat },
    h("h2", null, nameTag(table, seat)),
    h("p.the-dare", null, dareText(table, offer)),
    more,
    hideButton(table, offer),
  );
}
