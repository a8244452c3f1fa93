import { isolate, quote } from "./grammar.js";

/** @typedef {import("../decks/saved.js").Kind} Kind */

/** @param {number} n @param {string} one */
const count = (n, one) => `${n.toLocaleString("en")} ${one}${n === 1 ? "" : "s"}`;
/** @param {Kind} kind @param {number} n */
const size = (kind, n) => count(n, kind === "dares" ? "dare" : "question");

export const say = {
  size,
  title: { questions: "Questions", dares: "Dares" },
  builtIn: { questions: "Built-in questions", dares: "Built-in dares" },
  own: { questions: "Use your own questions", dares: "Use your own dares" },
  /** @param {Kind} kind @param {Wire.DeckInUse} deck */
  inUse: (kind, { name, cards, mixed }) =>
    `${isolate(name)} · ${size(kind, cards)}${mixed ? ", mixed with ours" : ""}`,
  now: (/** @type {Kind} */ kind) => `Playing with the built-in ${kind}`,
  reuse: (/** @type {string} */ name) => `Play with ${quote(name)}`,
  /** @param {Kind} kind @param {number} n */
  savedHere: (kind, n) => `${size(kind, n)}, saved in this browser`,
  moreSaved: (/** @type {number} */ n) => `${count(n, "more saved deck")}, or a new one`,
  daresOff: "Dares are off",
  change: { questions: "Change the questions", dares: "Change the dares" },
  /** The reader's notes are clauses, made to follow a row's number. @param {string} note */
  sentence: (note) => `${note.charAt(0).toUpperCase()}${note.slice(1)}.`,

  shelf: {
    title: "Play with",
    saved: "saved in this browser",
    folder: "from the server",
    room: "in this room only",
    edit: "Edit",
    editDeck: (/** @type {string} */ name) => `Edit ${isolate(name)}`,
    notSaved:
      "This browser's storage is full or blocked, so not all of these will be here next time.",
    mix: "Mix with the built-in ones",
  },

  paste: {
    label: { questions: "Paste your questions", dares: "Paste your dares" },
    example: {
      questions: "Name a planet.\nWhich fruit is the messiest?",
      dares: "Count to ten in French.\nMime your breakfast.",
    },
    help: "One on each line, or cells from a spreadsheet. A file can be CSV, XLSX, ODS or text, and you can drop it here.",
    look: "Preview",
    file: "Choose a file",
    template: "Download a template",
    print: "Print cards",
    nothing: "Paste a list or choose a file first.",
    oneFile: "Drop one file at a time.",
    unreadable: (/** @type {string} */ name) => `Can't open ${quote(name)}. Choose it again.`,
    tooLarge: (/** @type {string} */ name) =>
      `${name ? quote(name) : "That list"} is larger than the limit of 2 MB. Split it up.`,
    /** A list with no header could be either kind, unless its file is named for the other. @param {Kind} kind @param {string} file */
    misnamed: (kind, file) => {
      const [dares, questions] = [/dare|forfeit/i.test(file), /question/i.test(file)];
      if (dares === questions || dares === (kind === "dares")) return [];
      return dares
        ? ["the file's name suggests dares, which are for Tompkin School"]
        : ["the file's name suggests questions, which are for Match Me If You Can"];
    },
    otherGame: {
      questions:
        "Dares are for Tompkin School. Choose that game in the lobby, then add them there.",
      dares:
        "Questions are for Match Me If You Can. Choose that game in the lobby, then add them there.",
    },
  },

  draft: {
    title: { questions: "Your questions", dares: "Your dares" },
    untitled: { questions: "My questions", dares: "My dares" },
    name: "Deck name",
    nameTaken: (/** @type {string} */ name) =>
      `You already have a deck called ${quote(name)}. Give this one another name.`,
    show: "Show",
    filters: { all: "All", problems: "To fix", warnings: "Warnings" },
    /** @param {Kind} kind @param {number} n */
    ready: (kind, n) => `${size(kind, n)}, ready to play`,
    toFix: (/** @type {number} */ n) => `${count(n, "row")} to fix or delete before you play`,
    fixSource: "Fix this in your list or file, then preview it again.",
    more: (/** @type {number} */ n) => `And ${n.toLocaleString("en")} more`,
    empty: "There are no rows left.",
    play: "Play with these",
    save: "Save for later",
    download: "Download",
    back: "Back",
    discardAsk: "Go back and lose your changes?",
    discard: "Lose them",
    deleteAsk: (/** @type {string} */ name) => `Delete ${quote(name)} from this browser?`,
    delete: "Delete",
    keep: "Keep",
  },

  row: {
    number: (/** @type {number} */ n) => `Row ${n}`,
    editRow: (/** @type {number} */ n) => `Edit row ${n}`,
    deleteRow: (/** @type {number} */ n) => `Delete row ${n}`,
    deleted: (/** @type {number} */ n) => `Row ${n} deleted.`,
    undo: "Undo",
    done: "Done",
    add: "Add a row",
    problem: "Fix: ",
    warning: "Warning: ",
    /** @type {Record<string, string>} */
    columns: {
      question: "Question",
      level: "Level",
      side: "Side",
      answers: "Likely answers",
      dare: "Dare",
      tags: "Tags",
    },
    /** @type {Record<string, string>} */
    help: {
      answers: "Optional. Bots need them: sofa = couch | bed",
      tags: "Optional: kids, quiet, seated, video-call",
    },
    /** @type {Record<string, Array<[string, string]>>} */
    choices: {
      level: [
        ["", "Any"],
        ["1", "1"],
        ["2", "2"],
        ["3", "3"],
      ],
      side: [
        ["", "Both"],
        ["light", "Light"],
        ["dark", "Dark"],
      ],
    },
    /** @param {Record<string, string>} cells */
    details: ({ level, side, answers, tags }) =>
      [level && `level ${level}`, side, answers, tags].filter(Boolean).join(" · "),
    previous: "Previous",
    next: "Next",
    page: "Page",
    pageOf: (/** @type {number} */ n, /** @type {number} */ pages) => `${n} of ${pages}`,
  },

  notKept: "This browser's storage is full or blocked, so this will be gone after a reload.",
  notSaved:
    "This browser's storage is full or blocked, so the deck isn't saved for next time. Download it, or delete an old one.",
  inPlay: "The deck is in play.",
  proxyLimit: "That deck is larger than this server accepts. Split it up.",
};
