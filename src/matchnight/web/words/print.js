import { count, quote } from "./grammar.js";

export const say = {
  title: "Print and play",
  home: "Home",
  pages: { matchme: "Match Me", tompkin: "Tompkin", pad: "The pad" },
  preview: "The pages",
  print: "Print or save as PDF",
  /** @param {number} n @param {boolean} exact */
  length: (n, exact) => `${exact ? "" : "about "}${count(n, "page")}`,
  lowInk: "Low ink",
  lowInkHelp: "Outlines only, to colour in.",
  nothing: "Nothing is chosen to print.",
  parts: {
    cards: "Cards",
    pieces: "Track, markers and chips",
    dares: "Dare list",
    rules: "Rules",
  },

  decks: {
    questions: "Questions",
    dares: "Dares",
    ours: "Matchnight's own",
    help: "Decks that you add in a game's lobby are offered here too.",
    missing: (/** @type {string} */ name) =>
      `This browser has no deck called ${quote(name)}, so these are Matchnight's own.`,
    batch: "A big deck prints in batches",
    range: (/** @type {number} */ from, /** @type {number} */ to) => `Cards ${from} to ${to}`,
  },

  how: {
    title: "How to print it",
    paper: "A4 and Letter both fit. Print upright, at 100% or “Actual size”.",
    duplex: "Choose two-sided, flipped on the long edge. Stiff paper is best.",
    byHand:
      "One-sided printer? Print the odd pages, put them back in, and print the even pages on their backs.",
    trial: "Try pages 1 and 2 first, and hold them up to the light. Cut from the front.",
    copies: "A sheet has room for three players. Ask for as many copies as you need.",
  },

  sheet: {
    front: (/** @type {number} */ n, /** @type {number} */ of) => `Sheet ${n} of ${of}, front`,
    back: (/** @type {number} */ n, /** @type {number} */ of) => `Sheet ${n} of ${of}, back`,
    cut: "Cut along the marks",
    flip: "Flip on the long edge",
  },

  matchme: {
    side: "Sides",
    sides: { both: "Both", light: "Light only", dark: "Dark only" },
    sideHelp: "The light side suits ages 8 and up; the dark side, teens and up.",
    sideNames: { light: "Light side", dark: "Dark side" },
    noCards: "This deck has no questions on that side.",
    anyLevel: "Any level",
    track: "Score track",
    start: "Start",
    win: "You win!",
    cutOut: "Cut out the track, the chips and the markers",
  },

  pad: {
    name: "Name",
    tally: "Tally",
    tallyHelp: "A mark for each right bet",
    answers: "Answers",
    more: "Out of sheets? Scan to print more.",
    qr: "QR code for this page",
    address: "The address in the QR code",
  },

  tompkin: {
    words: "Your own words instead of the characters",
    dares: "The dare list",
    daresHelp: "The others vote for a dare: one of these, or their own. Keep it kind!",
    /** A letter for each of our tags, and what it means. @type {Map<string, string[]>} */
    tags: new Map([
      ["kids", ["K", "for little kids"]],
      ["seated", ["S", "seated"]],
      ["video-call", ["V", "works on video"]],
      ["quiet", ["Q", "quiet"]],
    ]),
    players: "Players",
    characters: "Characters",
    dareCards: "DARE! cards",
    cast: "Who's who",
  },
};

/**
 * A part of a rules sheet. Each of its `steps` or `points` begins with the words to stress.
 * @typedef {{ title: string, text?: string, steps?: string[][], points?: string[][] }} Passage
 */

/** @type {Record<string, { pitch: string, passages: Passage[] }>} */
export const rules = {
  matchme: {
    pitch: "Answer a silly question in secret, and hope that somebody wrote the same. For 3 to 8.",
    passages: [
      {
        title: "Set up",
        points: [
          [
            "Pick a side.",
            "Light suits ages 8 and up; dark is gallows humour for teens and up. If a card has no question on your side, take the next.",
          ],
          [
            "Shuffle each level",
            "into a stack of its own. Cards marked “Any level” can go in any stack.",
          ],
          [
            "Everyone takes",
            "a pencil, a column of the pad (or any paper), a chip, and a marker, which starts on 0.",
          ],
          ["Agree how close", "two answers must be. Is a sofa a couch?"],
          ["Whoever last ate toast", "is the first reader, and plays too."],
        ],
      },
      {
        title: "Play a round",
        text: "A round climbs through up to three levels. At level 1, everyone is a guesser.",
        steps: [
          ["Read.", "The reader reads out the top card of this level's stack."],
          ["Write.", "Guessers write a word or a number in secret. No talking it over!"],
          [
            "Bet.",
            "Everyone who is not a guesser turns their chip to MATCH, if they think that any guessers will match, or to NO MATCH.",
          ],
          [
            "Reveal,",
            "one by one, when all are ready. You have a match if another guesser wrote what you did. There can be several matches. The table decides close calls, and a blank matches nothing.",
          ],
          [
            "Score.",
            "A match pays the level's number: 1, 2 or 3 points. A right bet pays 1 point and a tally mark. A wrong one costs nothing.",
          ],
          [
            "Go up a level.",
            "Only those who matched guess again. The others bet for the rest of the round.",
          ],
        ],
      },
      {
        title: "End the round",
        text: "The round is over after level 3, or after a level on which nobody matched. That level's bets are paid all the same. The player on the reader's left reads the next round, and everyone is back in at level 1.",
      },
      {
        title: "Win",
        text: "The game stops as soon as a level takes anyone to 13 points, even in the middle of a round. If several get there together, the one of them with most tally marks wins; points past 13 are worth nothing. Still level? They share the win.",
      },
      {
        title: "For example",
        text: "At level 1, five players write cake, cake, pie, pie and jam. The first four score 1. At level 2 they write red, red, blue and green, and the fifth player bets MATCH. The two reds score 2, and the bet pays 1 point and a tally mark. At level 3 the reds guess, and the other three bet.",
      },
    ],
  },
  tompkin: {
    pitch: "Find four alike, and mind the DARE! cards. For 2 or more.",
    passages: [
      {
        title: "Set up",
        text: "Take all four cards of each character that you play with, and some DARE! cards, as in the table. Add more for a harder game. Shuffle, and lay them face down in a grid. Whoever last ate cheese starts, or else the player on the shuffler's right.",
      },
      {
        title: "Your turn",
        text: "Flip one card at a time, for everyone to see, as long as each shows the same character as the first. Cards never change places.",
        points: [
          ["All four alike?", "That's a set. Take it, and go again."],
          [
            "A different character?",
            "Turn the cards back where they lay. The player on your left is next.",
          ],
          [
            "A DARE! card?",
            "The others vote on a dare for you, from the list or their own heads. Note it down against your name. Then turn every card back, the DARE! too, and the next player goes. DARE! cards never make a set.",
          ],
        ],
      },
      {
        title: "Nobody is forced",
        text: "You may swap your dare once, or pass. It is counted either way.",
      },
      {
        title: "Win",
        text: "The game ends when the last set is taken. Most sets wins, and among those level on sets, fewest dares.",
      },
      {
        title: "Still level? Dare-off!",
        text: "Each of those players is given a dare. Whoever declines loses. If more than one performs, the others vote for the best. If the vote is tied, or all decline, they share the win.",
      },
      {
        title: "For small children",
        text: "Play with 2 or 3 cards of each character, and let those make a set.",
      },
    ],
  },
};
