import { count, list } from "./grammar.js";

export const say = {
  dare: "DARE!",
  sets: (/** @type {number} */ n) => count(n, "set"),
  dares: (/** @type {number} */ n) => count(n, "dare"),
  tries: (/** @type {number} */ n) => count(n, "try", "tries"),
  scores: "Scores",
  yourTeam: (/** @type {string} */ team) => `${team} (yours)`,

  board: {
    label: "The cards. Move with the arrow keys.",
    yourTurn: "Your turn: pick a card",
    turn: (/** @type {string} */ name) => `${name}'s turn`,
    pick: (/** @type {string} */ name) => `${name}, pick a card`,
    find: (/** @type {number} */ n, /** @type {string} */ face) => `Find ${n} more: ${face}`,
    seeking: (/** @type {string} */ name, /** @type {number} */ n, /** @type {string} */ face) =>
      `${name} needs ${n} more: ${face}`,
    took: (/** @type {string} */ name, /** @type {string} */ face) => `${name} takes ${face}!`,
    lastSet: (/** @type {string} */ name) => `${name} takes the last set!`,
    again: (/** @type {string} */ name) => `A set! ${name} goes again`,
    yourTeam: "Your team's turn: agree, then one of you taps",
    away: (/** @type {string} */ name) => `${name}'s turn, but they seem to be away`,
    missWords: (/** @type {string[]} */ words) => `No match: ${words.join(", ")}`,
    youAgain: "A set! Go again",
    miss: "No match. Remember them!",
    dareMiss: "A DARE! card ends the turn",
    turnBack: "Turn them back",
    notYours: (/** @type {string} */ name) => `It's ${name}'s turn.`,
    skip: (/** @type {string} */ name) => `Skip ${name}'s turn`,
    down: "face down",
  },

  daring: {
    choose: (/** @type {string} */ name) => `Pick a dare for ${name}`,
    chooseShared: (/** @type {string} */ name) => `Everyone but ${name}: agree on a dare`,
    chooseAlone: (/** @type {string} */ voter, /** @type {string} */ name) =>
      `${voter}, pick a dare for ${name}`,
    choosing: (/** @type {string} */ name) => `A dare is being picked for ${name}`,
    choosingYours: "The others are picking your dare…",
    voteHint: "Most votes wins. Keep it kind!",
    dareHint: "Nobody is forced: swap it once, or pass. It counts the same.",
    votes: (/** @type {number} */ n) => count(n, "vote"),
    by: (/** @type {string} */ name) => `${name}'s idea`,
    writeIn: "Or write your own",
    offer: "Offer",
    hide: "Hide",
    hideIt: (/** @type {string} */ dare) => `Hide: ${dare}`,
    yours: "Your dare",
    yourTeams: "Your team's dare",
    theirs: (/** @type {string} */ name) => `${name}'s dare`,
    done: "Done!",
    swap: "Swap it",
    pass: "Pass",
  },

  dareOff: {
    title: "Dare-off!",
    level: (/** @type {string[]} */ names) => `${list(names)} are level on sets and dares.`,
    decide: "Will you do it? Choose in secret",
    deciding: "Who dares? They're choosing in secret",
    perform: "I'll do it",
    decline: "No way",
    goOn: "Go on without them",
    vote: "Watch them, then vote for the best",
    performNow: "Perform! The others are voting",
    showtime: "Showtime! The best performance wins",
    takeTheStage: (/** @type {string[]} */ names) => `Showtime! Over to ${list(names)}`,
    noVoters: "Nobody is left to vote, so perform to share the win.",
    onlyOne: "Nobody else dared, so this one is for the win.",
    toResults: "Done! Show the results",
    voteFor: (/** @type {string} */ name) => `Vote for ${name}`,
  },

  pad: {
    title: (/** @type {number} */ n) => `Tap who takes a set or a dare. ${count(n, "set")} to go`,
    toGo: (/** @type {number} */ n) => `${count(n, "set")} to go`,
    set: "+ Set",
    dare: "+ Dare",
    starts: (/** @type {string} */ name, /** @type {number} */ sets, /** @type {number} */ dares) =>
      `Lay out ${count(sets, "character")} and ${count(dares, "DARE! card")}. ${name} starts.`,
    lines: {
      set: (/** @type {string} */ name) => `${name} took a set`,
      dare: (/** @type {string} */ name) => `${name} did a dare`,
    },
    settle: "Dare-off! Who won it?",
    how: "Give each a dare. Whoever declines loses; if several perform, the others vote.",
    tied: "Or, if it was a tie, who shares it?",
    share: (/** @type {string[]} */ names) =>
      names.length > 1 ? `${list(names)} share the win` : "Pick two or more",
  },

  results: {
    solo: (/** @type {boolean} */ cleared) => (cleared ? "You found them all!" : "Game over"),
    cleared: (/** @type {number} */ n) => `Cleared the board in ${count(n, "try", "tries")}.`,
    /** @type {Record<Wire.TompkinFinished["why"], string>} */
    why: {
      sets: "Took the most sets.",
      dares: "Level on sets, but with the fewest dares.",
      dare_off: "Level on sets and dares, then won the dare-off.",
      shared: "Level on sets and dares, so they share the win.",
      early: "The game was ended early: most sets wins, then fewest dares.",
    },
    /** @type {Record<string, [string, (figure: number) => string]>} */
    awards: {
      memory: ["Best memory", (n) => `${n}% of tries found a set`],
      daredevil: ["Daredevil", (n) => count(n, "dare")],
    },
  },

  options: {
    board: "Board",
    toSuit: "To suit the table",
    wholeBox: "The whole box",
    size: (/** @type {number} */ sets, /** @type {number} */ size, /** @type {number} */ dares) =>
      `${count(sets, "set")} of ${size}, and ${count(dares, "DARE! card")}.`,
    characters: "Characters",
    dareCards: "DARE! cards",
    setSize: "Cards in a set",
    miss: "A miss stays up",
    untilTap: "Until a tap",
    timer: "Time for each try",
    setEndsTurn: "A set ends the turn",
    dares: "Dares",
    daresHelp: "When off, a DARE! card only ends the turn and is counted.",
    written: "Players may write dares in",
    /** @type {Record<string, string>} */
    tags: {
      kids: "Only dares for little kids",
      seated: "Only seated dares",
      "video-call": "Only dares that work on camera",
      quiet: "Only quiet dares",
    },
    teams: "Teams",
    noTeams: "No teams",
    solo: "Solo practice",
    ownWords: "Use your own words or emoji",
    words: "In place of the characters",
    changeWords: (/** @type {string[]} */ words) => `On the cards: ${list(words)}`,
    wordsHelp: "2 to 11 of them, on separate lines or between commas.",
    tooManyWords: (/** @type {number} */ n) => `That's ${n} words, and the board holds 11.`,
    wordTooLong: (/** @type {string} */ word) =>
      `“${word}” won't fit on a card: 24 characters at most.`,
    useWords: "Use these",
    useCharacters: "Back to the characters",
    pad: "Score pad only",
    padHelp: "Play with real cards, and keep the score here.",
  },
};
