/** @param {number} n @param {string} one @param {string} [many] */
export const count = (n, one, many = `${one}s`) => `${n} ${n === 1 ? one : many}`;

/** "Ann, Bo and Cy", or with many, "Ann, Bo and 5 others". @param {string[]} items */
export function list(items, most = 4) {
  if (items.length > most)
    return `${items.slice(0, most - 1).join(", ")} and ${items.length - most + 1} others`;
  return items.length < 2
    ? items.join("")
    : `${items.slice(0, -1).join(", ")} and ${items[items.length - 1]}`;
}

/** Flags, and characters with their accents, skin tones and joined emoji. @param {string} text */
export const letters = (text) => text.match(/\p{RI}{2}|.(?:[\p{M}\p{EMod}]|\u200d.)*/gu) ?? [];

/** @param {string} text @param {number} most */
export function shorten(text, most) {
  const all = letters(text);
  const kept = all.slice(0, most - 1).join("");
  return all.length > most ? `${kept.trimEnd()}…` : text;
}

/** Keeps right-to-left text from reordering the sentence around it. @param {string} text */
export const isolate = (text) =>
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(text) ? `\u2068${text}\u2069` : text;

/** @param {string} text */
export const quote = (text) => `“${isolate(text)}”`;

/** @param {number} seconds */
export const seconds = (seconds) => `${seconds} s`;
