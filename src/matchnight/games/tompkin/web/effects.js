// The game's own sounds. The notation is explained in web/sound/sequencer.js.

/** @satisfies {Record<string, Tune>} */
// biome-ignore format: one part a line
export const EFFECTS = {
  set: { step: 0.06, parts: [
    ["harpsichord", "D4 F#4 A4 D5 F#5 A5 D6", 1.3],
    ["bell", ". . . . . . D5+A5"],
  ] },
  dare: { step: 0.11, parts: [
    ["organ", "D4+F4+A4 - . C#4+E4+A4 - . D4+F4+Ab4+B4 - - - - - - -", 1.4],
    ["tuba", "D2 - . A2 - . Ab2 - - - - - - -"],
    ["drum", "D3 . . D3 . . D3", 0.7],
    ["cymbal", ". . . . . . x"],
  ] },
  spook: { step: 0.11, parts: [["theremin", "A4 D5 F5 - E5 C#5 - -", 1.3]] },
};
