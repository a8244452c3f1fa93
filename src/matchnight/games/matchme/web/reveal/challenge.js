import { button, closingMove, h, quote, sheet, t } from "../../../../web/kit.js";
import { answerOf, isHidden } from "./spread.js";

/** What a tap on an answer does, if anything. @param {MatchmeTable} table */
export function challenger(table) {
  if (!table.can("matchme.propose") && !table.can("matchme.hide") && !table.can("matchme.wait"))
    return null;
  return (/** @type {string} */ seat) => {
    // Once the level is scored, a tap alone does not take the points back: the sheet offers that.
    if (table.game.phase.type === "review" && table.can("matchme.wait"))
      table.send({ type: "matchme.wait" });
    openSheet(table, seat);
  };
}

/** A tap that hides an answer, or shows it again. @param {MatchmeTable} table @param {Wire.MatchmeSpread} spread */
export const hider = (table, spread) => (/** @type {string} */ seat) =>
  table.send({ type: "matchme.hide", seat, hidden: !isHidden(spread, seat) });

/** @param {MatchmeTable} table @param {string} seat */
function openSheet(table, seat) {
  const { step } = table.view;
  table.open(() => {
    // Drawn from the newest view, or an answer that the host has just hidden would stay up here.
    const phase = table.view.step === step && table.game.phase;
    return phase && "spread" in phase && phase.spread && challengeSheet(table, phase.spread, seat);
  });
}

/** @param {MatchmeTable} table @param {Wire.MatchmeSpread} spread @param {string} seat */
function challengeSheet(table, spread, seat) {
  const hidden = isHidden(spread, seat);
  const reopen = async () => (await table.send({ type: "matchme.wait" })) && openSheet(table, seat);
  const hide = hidden ? t("matchme.review.unhide") : t("matchme.review.hide");
  return sheet(
    table,
    quote(answerOf(spread, seat)),
    table.can("matchme.propose")
      ? motions(table, spread, seat)
      : table.can("matchme.wait") && button("primary", t("matchme.review.reopen"), reopen),
    closingMove(table, "plain", hide, { type: "matchme.hide", seat, hidden: !hidden }),
  );
}

/** @param {MatchmeTable} table @param {Wire.MatchmeSpread} spread @param {string} seat */
function motions(table, spread, seat) {
  const own = spread.piles.find((pile) => pile.slips.some((slip) => slip.seat === seat));
  const others = spread.piles
    .filter((pile) => pile !== own && !pile.struck && pile.slips[0].text !== null)
    .map((pile) => pile.slips[0].seat);
  const allHere = table.players.every(({ id, bot }) => bot || table.mine.includes(id));
  const help = h(
    "p.help",
    null,
    allHere ? t("matchme.review.oneTap") : t("matchme.review.startsVote"),
  );
  /** @param {string} label @param {Wire.MatchmeProposal["motion"]} motion @param {string} [other] */
  const propose = (label, motion, other) =>
    closingMove(table, "plain", label, { type: "matchme.propose", motion, seat, other });
  if (own?.struck) return [help, propose(t("matchme.review.restore"), "restore")];
  const merges = others.map((other) => propose(answerOf(spread, other), "merge", other));
  return [
    help,
    others.length > 0 && [
      h("h3", null, t("matchme.review.sameAs")),
      h("div.buttons", null, merges),
      h("h3", null, t("matchme.review.or")),
    ],
    own?.mixed && propose(t("matchme.review.split"), "split"),
    propose(t("matchme.review.strike"), "strike"),
  ];
}
