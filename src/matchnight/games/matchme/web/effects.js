// The game's own sounds. The notation is explained in web/sound/sequencer.js.

/** @satisfies {Record<string, Tune>} */
// biome-ignore format: one part a line
export const EFFECTS = {
  card: { step: 0.07, parts: [
    ["swish", "x"],
    ["marimba", ". C5 E5 G5 . C6"],
    ["brass", ". . . . . E4+G4+C5 - -"],
  ] },
  land: { step: 0.04, parts: [["drum", "C3", 0.7], ["marimba", "C5", 1.2]] },
  match: { step: 0.075, parts: [
    ["drum", "C3", 0.8],
    ["marimba", "C5 E5 G5 C6"],
    ["brass", ". . . E4+G4+C5 - - - -"],
    ["cymbal", ". . . x"],
  ] },
  lone: { step: 0.16, parts: [["trombone", "Bb3 . G3 - -"]] },
  chips: { step: 0.045, parts: [["block", "A6 . E6 G6 . B6 F6 A6", 0.7], ["hat", "x . x x . x x x"]] },
  star: { step: 0.055, parts: [["bell", "E6 G6 C7", 0.7]] },
  close: { step: 0.175, parts: [["drum", ". . . . C3 A2 . . C3 A2"], ["pluck", ". . . . E4 Eb4 . . E4 Eb4", 0.6]] },
};
