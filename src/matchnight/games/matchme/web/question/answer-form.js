// Writing an answer, for players and for the audience.

import { button, field, form, h, stillSending, t, toast } from "../../../../web/kit.js";

const MAX_ANSWER_LENGTH = 60;
/** Unsent text is handed in this long before the timer runs out, so that it arrives in time. */
const HAND_IN_SECONDS = 0.6;

/**
 * @param {MatchmeTable} table @param {string} draft where in `table.local` the text is kept
 * @param {(text: string) => unknown} send @param {Child} [more]
 */
export function answerForm(table, draft, send, more) {
  handInAtTimer(table, table.local[draft] ?? "", send);
  return form(
    "paper.answer",
    ({ answer }) => (answer.trim() ? send(answer) : toast(t("matchme.answering.blank"))),
    { key: `${table.view.step} ${draft}` },
    h(
      "div.row",
      null,
      field(t("matchme.answering.answer"), "answer", {
        ...table.typed(draft),
        lang: table.room.language,
        maxlength: MAX_ANSWER_LENGTH,
        enterkeyhint: "send",
        "data-focus": true,
        // A keyboard that has learned one player's word would suggest it to the next.
        ...(table.shared && { autocorrect: "off", spellcheck: "false" }),
      }),
      h("button.button.primary", null, t("matchme.answering.send")),
    ),
    more,
  );
}

/** @param {MatchmeTable} table @param {string} text @param {(text: string) => unknown} send */
function handInAtTimer(table, text, send) {
  const left = table.remaining;
  if (left === null || table.room.paused || table.local.handedInAtTimer) return;
  if (left > HAND_IN_SECONDS) table.redrawIn((left - HAND_IN_SECONDS) * 1000);
  else if (text.trim()) {
    table.local.handedInAtTimer = true;
    // Sending draws the screen again, which must wait until this drawing is done.
    queueMicrotask(() => send(text));
  }
}

/**
 * @param {MatchmeTable} table @param {Wire.Command["type"]} command the one that sent it
 * @param {string | null} text @param {() => void} change brings the form back
 */
export function handedIn(table, command, text, change) {
  const stored = text === "" ? t("matchme.answering.passed") : t("matchme.answering.sent");
  const onclick = () => {
    change();
    /** @type {HTMLInputElement | null} */ (document.querySelector("input[name=answer]"))?.select();
  };
  return h(
    "div.paper.row.handed-in",
    null,
    h(
      "div",
      null,
      stillSending(table, command) || h("small.help", null, stored),
      h("bdi", null, text),
    ),
    button("plain", t("matchme.answering.change"), onclick),
  );
}
