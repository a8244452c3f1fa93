import { countdown, h, hint, list, move, prompt, t, token } from "../../../../web/kit.js";
import { miniature, placeOf } from "../board/face.js";
import { holds } from "../scores/seats.js";
import { memberVote, waitingForVotes } from "./audience-vote.js";
import { writeIn } from "./write-in.js";

/** @param {TompkinTable} table @param {Wire.TompkinChoosingView} phase */
export function choosing(table, phase) {
  const { seat, offers, counts, waiting, contenders } = phase;
  const [name, votes] = [table.name(seat), table.can("tompkin.ballot")];
  const watching =
    holds(table, seat) && !table.shared
      ? t("tompkin.dare.choosingYours")
      : t("tompkin.dare.choosing", { name });
  const alone = waiting.length === 1 && !Object.keys(counts).length;
  const together = alone
    ? t("tompkin.dare.chooseAlone", { voter: table.name(waiting[0]), name })
    : t("tompkin.dare.chooseShared", { name });
  const ask = table.shared ? together : t("tompkin.dare.choose", { name });
  const heading = votes || table.can("audience.choose") ? ask : watching;
  /** @param {Wire.TompkinOffer} offer */
  const choice = (offer) => {
    const { dare } = offer;
    const label = [
      dareText(table, offer),
      h("b", null, counts[dare] > 0 && t("tompkin.count.votes", { count: counts[dare] })),
    ];
    if (table.sending("tompkin.ballot").some((sent) => sent.choice === dare))
      table.local.voted = dare;
    return h(
      "li",
      { key: dare },
      move(table, "offer", label, { type: "tompkin.ballot", choice: dare }) ||
        memberVote(table, "offer", label, dare) ||
        h("p.offer", { class: { mine: table.local.voted === dare } }, label),
      hideButton(table, offer),
    );
  };
  // What others write in goes last, so that nothing moves under a finger.
  const written = offers.filter(({ author }) => author);
  // Others may add to a phone's list while it is being tapped.
  const steady = !table.shared && !table.tv;
  return h(
    "section.paper.stack.dare",
    { class: { over: table.game.up.length, steady }, mounted: takeFocus },
    upCards(table),
    contenders.length > 0 && [
      h("p.prompt.alarm", null, t("tompkin.dareOff.title")),
      h("p", null, t("tompkin.dareOff.level", { names: list(table.names(contenders)) })),
    ],
    prompt(table, [token(table, seat), heading, countdown(table, { chosen: false })]),
    votes && !alone && !table.shared && hint(table, "dare vote", t("tompkin.dare.voteHint")),
    h("ul.offers", null, offers.filter(({ author }) => !author).map(choice)),
    writeIn(table),
    written.length > 0 && h("ul.offers", { key: "written" }, written.map(choice)),
    !votes && h("p.help", null, waitingForVotes(table, phase)),
    (phase.audience === "awaited" || waiting.some((voter) => !table.mine.includes(voter))) &&
      move(table, "quiet", t("play.closeVote"), { type: "tompkin.go_on" }),
  );
}

/**
 * How a bot performs. A room stored before lines had keys holds only the English.
 * @param {TompkinTable} table @param {string} seat @param {string | null} line @param {string} english
 */
export function botLine(table, seat, line, english) {
  const name = table.name(seat);
  return line ? t(`tompkin.botLines.${line}`, { name }) : `${name} ${english}`;
}

/** @param {TompkinTable} table @param {Wire.TompkinOffer} offer */
export function dareText(table, { dare, author }) {
  return h(
    "span",
    null,
    h("bdi", { lang: table.room.language }, dare),
    author && h("small.help", null, t("tompkin.dare.by", { name: table.name(author) })),
  );
}

/** @param {TompkinTable} table @param {Wire.TompkinOffer} offer */
export function hideButton(table, { dare, author }) {
  return (
    author &&
    move(
      table,
      "quiet",
      t("tompkin.dare.hide"),
      { type: "tompkin.hide", dare },
      { "aria-label": t("tompkin.dare.hideIt", { dare }) },
    )
  );
}

/** Where the board is out of sight, these are the cards to remember. @param {TompkinTable} table */
export function upCards(table) {
  const { up, taken, cards, columns } = table.game;
  const cells = Array.from({ length: cards }, (_, at) => {
    const face = up.find(({ position }) => position === at)?.face;
    const gone = taken.some(({ positions }) => positions.includes(at));
    return h("i", { class: { gone, seen: face, danger: face === "DARE" } });
  });
  return (
    up.length > 0 &&
    h(
      "ul.up-cards",
      null,
      h("li.board-map", { "aria-hidden": true, style: { columns } }, cells),
      up.map(({ position, face, partner }) =>
        h("li", null, miniature(table, face, partner), placeOf(table, position)),
      ),
    )
  );
}

/** Otherwise the focus would stay on a card that is out of sight. @param {HTMLElement} panel */
export function takeFocus(panel) {
  panel.querySelector("h1")?.focus({ preventScroll: true });
}
