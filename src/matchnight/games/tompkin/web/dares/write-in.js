// A vote can close sooner than a dare is typed. So one can be written ahead, and it is kept until
// it has been offered.

import { drafted, draftOf, field, fold, form, h, setDraft, t, toast } from "../../../../web/kit.js";

const MAX_DARE_LENGTH = 120;
const DRAFT = "tompkin dare";

/** @param {TompkinTable} table */
export function writeIn(table) {
  /** @param {Record<string, string>} fields */
  async function offer({ dare }) {
    setDraft(DRAFT, null);
    if (!(await table.send({ type: "tompkin.write_in", dare }))) setDraft(DRAFT, dare);
    table.redraw();
  }
  return (
    table.can("tompkin.write_in") &&
    form(
      "row",
      offer,
      { key: table.view.step },
      draftField(t("tompkin.dare.writeIn")),
      h("button.button.plain", null, t("tompkin.dare.offer")),
    )
  );
}

/** Something to do between turns. @param {TompkinTable} table */
export function writeAhead(table) {
  const { dares, written_dares } = table.options;
  const people = table.players.filter(({ id, bot }) => !bot && table.room.dealt_in.includes(id));
  const votes = !table.shared && people.some(({ id }) => table.mine.includes(id));
  return (
    dares &&
    written_dares &&
    votes &&
    people.length > 2 &&
    fold(
      t("tompkin.dare.writeAhead"),
      h("div.paper", null, draftField(t("tompkin.dare.writeAheadHelp"))),
    )
  );
}

/** Tells someone who was still typing when the vote closed that their dare is kept. */
export function sayDareIsKept() {
  if (draftOf(DRAFT)?.trim()) toast(t("tompkin.dare.kept"));
}

/** @param {string} label */
const draftField = (label) =>
  field(label, "dare", { maxlength: MAX_DARE_LENGTH, ...drafted(DRAFT) });
