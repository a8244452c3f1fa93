import {
  closingMove,
  complaint,
  drafted,
  form,
  h,
  recall,
  remember,
  setDraft,
  sheet,
  t,
} from "../../../../web/kit.js";
import { MAX_SETS, spelled } from "./own-cards.js";
import { splitSets } from "./split-words.js";

const MAX_WORD_LENGTH = 24;
const DRAFT = "tompkin words";

/** @param {TompkinTable} table */
export function wordsSheet(table) {
  /** @type {Wire.TompkinOptions} */
  const { words, pairs } = table.options;
  const last = words.length
    ? spelled(words, pairs)
    : spelled(recall("words", []), recall("pairs", []));
  const draft = drafted(DRAFT, last.join(last.some((one) => one.includes(" = ")) ? "\n" : ", "));
  return sheet(
    table,
    t("tompkin.ownWords.title"),
    form(
      "stack",
      ({ typed }) => use(table, typed),
      null,
      h(
        "label.field",
        null,
        h("span", null, t("tompkin.ownWords.label")),
        h("textarea", { name: "typed", rows: 4, dir: "auto", ...draft }),
        h("small.help", null, t("tompkin.ownWords.help", { most: MAX_SETS })),
        h("small.help", null, t("tompkin.ownWords.pairsHelp")),
      ),
      table.local.refused === draft.value && complaint(table.local.refusal),
      h(
        "div.buttons",
        null,
        h("button.button.primary", null, t("tompkin.ownWords.use")),
        words.length > 0 &&
          closingMove(table, "plain", t("tompkin.ownWords.useCharacters"), {
            type: "configure",
            options: { words: [], pairs: [], photos: false },
          }),
      ),
    ),
  );
}

/** @param {TompkinTable} table @param {string} typed */
async function use(table, typed) {
  const sets = splitSets(typed);
  const [words, pairs] = [sets.map(([word]) => word), sets.filter((set) => set.length > 1)];
  // Whoever types their first pairs expects two cards to a set. After that it is their choice.
  const size = pairs.length > 0 && !table.options.pairs.length && { set_size: 2 };
  const options = { words, pairs, photos: false, ...size };
  const message = mistakeIn(sets);
  const refusal = message ? { message } : await table.attempt({ type: "configure", options });
  table.set({ refusal, refused: typed });
  if (refusal) return;
  if (words.length) {
    remember("words", words);
    remember("pairs", pairs);
  }
  setDraft(DRAFT, null);
  table.open(null);
}

/** @param {string[][]} sets */
function mistakeIn(sets) {
  const crowded = sets.find((set) => set.length > 2);
  const long = sets.flat().find((word) => [...word].length > MAX_WORD_LENGTH);
  if (crowded) return t("tompkin.ownWords.notAPair", { text: crowded.join(" = ") });
  if (sets.length > MAX_SETS)
    return t("tompkin.ownWords.tooMany", { number: sets.length, most: MAX_SETS });
  return long && t("tompkin.ownWords.tooLong", { word: long, most: MAX_WORD_LENGTH });
}
