// The sounds that any game can cue by name, in the notation of sequencer.js.

/** @satisfies {Record<string, Tune>} */
// biome-ignore format: one part a line
export const EFFECTS = {
  join: { step: 0.08, parts: [["marimba", "G4 C5 E5+G5"]] },
  flip: { step: 0.05, parts: [["swish", "x"], ["block", ". D5", 0.8]] },
  miss: { step: 0.125, parts: [["pluck", ". . E4 Bb3"], ["tuba", ". . E3 Bb2 -", 1.3]] },
  clap: { step: 0.023, parts: [["clap", "x . x", 0.7]] },
  applause: { step: 0.031, parts: [
    ["clap", "x . . x . x x . x . x x . x x x . x . x x . x x . x . x x . x . . x . x . . x . . . x . . . . x", 0.7],
    ["snare", ". . x . x . . x . x x . x . x . x x . x . x . . x . x . . x . x . . . . x . . . x", 0.5],
    ["whistle", ". . . . . . . . E5 - - - - - -", 0.4],
  ] },
  tick: { step: 0.05, parts: [["block", "A5", 1.2]] },
  timeUp: { step: 0.07, parts: [["bell", "E5 E5 E5 E5 E5 E5", 0.8]] },
  drumroll: { step: 0.045, parts: [
    ["snare", "x x x x x x x x x x x x x x x x x x x x x x x x", 0.6],
    ["drum", "G2 . . . . . . . G2 . . . . . . . G2 . . . G2 . . .", 0.6],
  ] },
  win: { step: 0.11, parts: [
    ["brass", "G4 C5 E5 G5 - E5 F5 A5 - B5 - C6+G5+E5 - - - - - - -", 1.4],
    ["bass", ". . . C3 - - F2 - - G2 - C3 - - - - - - -"],
    ["snare", "x x x . . . x . . x x x", 0.7],
    ["cymbal", ". . . x . . . . . . . x"],
  ] },
};

/** @typedef {keyof typeof EFFECTS | Tune} Effect */
