// The audience's one ballot: casting a share of it, and how it went.

import { button, h, list, t } from "../../../../web/kit.js";

const MOST_SHOWN = 3;

/**
 * A member's button. They may change their mind until the vote closes.
 * @param {TompkinTable} table @param {string} look @param {Child} label @param {string} choice
 */
export function memberVote(table, look, label, choice) {
  const { member } = table.view;
  const chosen = table.sending("audience.choose").pop()?.choice ?? member?.choice;
  const onclick = () => table.send({ type: "audience.choose", choice });
  return (
    table.can("audience.choose") &&
    member?.choices.includes(choice) &&
    button(`${look}.member-vote`, label, onclick, { "aria-pressed": choice === chosen })
  );
}

/** @param {TompkinTable} table @param {Wire.TompkinChoosingView | Wire.TompkinShowdownView} phase */
export function waitingForVotes(table, { waiting, audience }) {
  if (table.can("audience.choose")) return t("tompkin.audience.voteHelp");
  if (audience === "awaited" || waiting.length === 0) return t("tompkin.audience.awaited");
  return t("play.waitingFor", { names: list(table.names(waiting)) });
}

/** The step after a vote shows it. A choice is a dare, or in the dare-off a seat. @param {TompkinTable} table */
export function audienceResult(table) {
  const { choices, right } = table.audience;
  const ranked = Object.entries(choices)
    .filter(([, count]) => count > 0)
    .sort((a, b) => b[1] - a[1]);
  const isSeat = table.game.phase.type === "finished";
  const rows = ranked
    .slice(0, MOST_SHOWN)
    .map(([choice, count]) =>
      h(
        "li",
        { class: { right: choice === right }, style: { share: count / ranked[0][1] } },
        isSeat
          ? h("bdi", null, table.name(choice))
          : h("bdi", { lang: table.room.language }, choice),
        h("b", null, t("tompkin.count.votes", { count })),
      ),
    );
  const own = table.view.member?.choice;
  const verdict = own === right ? t("tompkin.audience.yoursWon") : t("tompkin.audience.yoursLost");
  return (
    rows.length > 0 &&
    h(
      "section.audience-result",
      null,
      h("h2", null, own && right ? verdict : t("tompkin.audience.voted")),
      h("ol", null, rows),
    )
  );
}
