/**
 * How each game introduces itself.
 * @type {Record<string, { title: string, pitch: string, players: string, ate: string, rules(options: any): string[], styles: Record<string, string>, padQuestion: string, padAnswers: string[] }>}
 */
export const about = {
  matchme: {
    title: "Match Me If You Can",
    pitch: "Silly questions. Score by thinking alike.",
    players: "3–50 players, or add bots",
    ate: "Who ate toast last? They read first.",
    styles: {
      book: "First to 13, with no timer.",
      kids: "First to 7, and near answers count.",
      video: "Up to 50 players, with 60 s to answer.",
      classroom:
        "Up to 50 players, with 45 s to answer. A host who isn't playing checks the answers first.",
    },
    padQuestion: "Where do the questions come from?",
    padAnswers: ["The cards in our box", "Show them on this screen"],
    rules: (/** @type {Wire.MatchmeOptions} */ { target }) => [
      "Answer a silly question in secret. Don't be clever: write what someone else will write.",
      "Match someone, and you score and go up a level. The levels pay 1, 2 and 3 points.",
      "No match? For the rest of the round you bet on whether the others will. A right bet pays 1 point and a tally mark.",
      `The first to ${target} wins. If several get there at once, tally marks decide.`,
    ],
  },
  tompkin: {
    title: "Tompkin School",
    pitch: "Find four alike. Mind the DARE! cards.",
    players: "2–12 players, or 50 in teams",
    ate: "Who ate cheese last? They start.",
    styles: {
      book: "Sets of four, with dares.",
      kids: "Pairs, gentle dares, and a miss stays up until you tap.",
      video: "30 s for each try, and dares that work on camera.",
      classroom: "Four teams. Dares are off, unless you add your own.",
    },
    padQuestion: "How many characters are on the table?",
    padAnswers: [
      "Tell us how many to lay out",
      "2",
      "3",
      "4",
      "5",
      "6",
      "7",
      "8",
      "9",
      "10",
      "11 (the whole box)",
    ],
    rules(/** @type {Wire.TompkinOptions} */ { set_size, set_ends_turn, dares, dare_cards }) {
      const size = ["Two", "Three", "Four"][set_size - 2];
      const then = set_ends_turn ? "your turn is over" : "go again";
      const dare = dares
        ? "Turn up a DARE! and the others choose a dare for you. You can always swap it or pass."
        : "A DARE! ends your turn and counts as a dare, but nobody performs.";
      return [
        `Turn cards over one at a time. ${size} alike are a set: take it, and ${then}.`,
        "A different face ends your turn. The cards turn back, so remember them!",
        ...(dare_cards === 0 ? [] : [dare]),
        `Most sets wins, then fewest dares. Still level? ${dares ? "It's a dare-off." : "You share the win."}`,
      ];
    },
  },
};
