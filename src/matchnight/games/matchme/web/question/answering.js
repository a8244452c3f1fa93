import {
  askFirst,
  behindCover,
  button,
  countdown,
  dock,
  h,
  hint,
  list,
  move,
  prompt,
  stillSending,
  t,
} from "../../../../web/kit.js";
import { answerForm, handedIn } from "./answer-form.js";
import { chipPicker } from "./chip.js";
import { roll } from "./roll.js";

/** @param {MatchmeTable} table @param {Wire.MatchmeAnswering} phase */
export function answering(table, { waiting }) {
  const { guessers, bettors } = table.game;
  const sent = [...table.sending("matchme.answer"), ...table.sending("matchme.place_bet")];
  const people = [...guessers, ...bettors].filter((seat) => !table.person(seat)?.bot);
  const here = people.filter((seat) => table.mine.includes(seat));
  const due = here.filter(
    (seat) => waiting.includes(seat) && !sent.some((one) => one.seat === seat),
  );
  const othersPlayed = people.some((seat) => !waiting.includes(seat) && !here.includes(seat));
  const stuck = people.some((seat) => waiting.includes(seat) && !here.includes(seat));
  const [skip, goOn] = [t("matchme.answering.skip"), t("matchme.answering.goOn")];
  return [
    ownPart(table, waiting, here, due),
    table.shared &&
      changeButtons(
        table,
        here.filter((seat) => !waiting.includes(seat)),
      ),
    roll(table, waiting),
    h(
      "div.buttons",
      null,
      othersPlayed || table.shared
        ? skipAfterAsking(table)
        : move(table, "quiet", skip, { type: "matchme.skip" }),
      due.length > 0 &&
        table.shared &&
        askFirst(table, "quiet", goOn, t("matchme.answering.goOnSure"), { type: "matchme.go_on" }),
    ),
    (stuck || waitsForAudience(table, waiting)) &&
      !due.length &&
      dock(move(table, "plain", goOn, { type: "matchme.go_on", last_call: true })),
  ];
}

/** Otherwise the question would close within a second or two. @param {MatchmeTable} table @param {string[]} waiting */
const waitsForAudience = (table, waiting) => !waiting.length && (table.remaining ?? 0) > 2;

/** @param {MatchmeTable} table */
export const skipAfterAsking = (table) =>
  askFirst(table, "quiet", t("matchme.answering.skip"), t("matchme.answering.skipSure"), {
    type: "matchme.skip",
  });

/**
 * @param {MatchmeTable} table @param {string[]} waiting by the server's account
 * @param {string[]} here who plays this level at this device @param {string[]} due who has yet to
 */
function ownPart(table, waiting, here, due) {
  const { shared, local } = table;
  const allIn =
    shared || table.tv ? t("matchme.answering.allInShared") : t("matchme.answering.allIn");
  const done = waitsForAudience(table, waiting) ? t("matchme.audience.answering") : allIn;
  const status = [
    waiting.length ? t("play.waitingFor", { names: list(table.names(waiting)) }) : done,
    countdown(table),
  ];
  const sending = stillSending(table, "matchme.answer") || stillSending(table, "matchme.place_bet");
  const seat = shared ? (here.find((one) => one === local.changing) ?? due[0]) : here[0];
  if (!seat) {
    const late = table.hand.columns.length > 0 && !here.length;
    return [prompt(table, late ? t("matchme.answering.nextRound") : status), sending];
  }
  const own = () => {
    const asked = due.includes(seat) || local.changing === seat;
    const heading = prompt(table, asked ? [request(table, seat), countdown(table)] : status, asked);
    if (!table.game.guessers.includes(seat)) return [heading, bet(table, seat), sending];
    return [heading, asked ? ownForm(table, seat) : ownAnswer(table, seat)];
  };
  return shared ? behindCover(table, seat, own) : own();
}

/** @param {MatchmeTable} table @param {string} seat */
function request(table, seat) {
  const { guessers } = table.game;
  const task = guessers.includes(seat) ? "write" : guessers.length === 2 ? "betOnTwo" : "bet";
  const params = { name: table.name(seat), names: list(table.names(guessers)) };
  return table.shared
    ? t(`matchme.answering.askByName.${task}`, params)
    : t(`matchme.answering.ask.${task}`, params);
}

/** @param {MatchmeTable} table @param {string} seat */
function ownForm(table, seat) {
  const draft = `answer ${seat}`;
  const send = async (/** @type {string} */ text) => {
    const stored = table.send({ type: "matchme.answer", seat, text });
    const { local } = table;
    table.set({ changing: null, uncovered: null });
    if ((await stored) && local === table.local && !local.changing) table.set({ [draft]: "" });
  };
  const pass = button("quiet", t("matchme.answering.pass"), () => send(""));
  return answerForm(table, draft, send, pass);
}

/** @param {MatchmeTable} table @param {string} seat */
function ownAnswer(table, seat) {
  // Null if it was typed on another device, or on a shared one.
  const text = table.sending("matchme.answer").pop()?.text ?? table.hand.answer;
  return handedIn(table, "matchme.answer", text, () => change(table, seat, text ?? ""));
}

/** @param {MatchmeTable} table @param {string} seat @param {string} text what the field starts with */
const change = (table, seat, text) =>
  table.set({ changing: seat, uncovered: null, [`answer ${seat}`]: text });

/** On a shared device the old answer is never shown: it is written afresh. @param {MatchmeTable} table @param {string[]} seats */
function changeButtons(table, seats) {
  if (seats.includes(table.local.changing)) {
    return button("quiet", t("matchme.answering.keep"), () =>
      table.set({ changing: null, uncovered: null }),
    );
  }
  const buttons = seats.map((seat) => {
    const what = table.game.guessers.includes(seat) ? "answer" : "bet";
    const label = t(`matchme.answering.changeFor.${what}`, { name: table.name(seat) });
    return button("quiet", label, () => change(table, seat, ""));
  });
  return h("div.buttons", null, buttons);
}

/** @param {MatchmeTable} table @param {string} seat */
function bet(table, seat) {
  const placed = table.shared
    ? null
    : (table.sending("matchme.place_bet").pop()?.bet ?? table.hand.bet);
  const place = (/** @type {import("./chip.js").Bet} */ bet) => {
    table.send({ type: "matchme.place_bet", seat, bet });
    table.set({ changing: null, uncovered: null });
  };
  return h(
    "div.stack",
    { key: seat },
    hint(table, "bet", t("matchme.answering.betHint")),
    chipPicker(placed, place),
  );
}
