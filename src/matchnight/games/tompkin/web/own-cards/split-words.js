// Reading a list of words as people type or paste it.

// As in "1,000" or "2,5".
const NUMBER_WITH_COMMAS = /^(\d{1,3}(,\d{3})+|\d+,\d+)$/;
const BULLET = /^([-*•]|\d+[.)])\s+/;

/** The faces of each set: one word, or two for a pair. More are a mistake. @param {string} typed */
export function splitSets(typed) {
  const lines = typed.split("\n").filter((line) => line.trim());
  const cells = lines.map((line) => line.trim().split("\t"));
  // Two columns of a spreadsheet.
  if (lines.length > 1 && cells.every((row) => row.length === 2))
    return cells.map((row) => row.map((cell) => cell.trim()));
  // A pair that has a line to itself may hold commas.
  const onePerLine = lines.length > 1 && lines.every((line) => facesOf(line).length === 2);
  const entries = onePerLine
    ? lines.map((line) => line.trim().replace(BULLET, "").replace(/[,;]$/, ""))
    : splitWords(typed);
  return entries.map(facesOf);
}

/** Where one "=" has spaces round it, any other is text, as in "y=2x = a line". @param {string} entry */
function facesOf(entry) {
  const faces = entry
    .split(/\s[=＝]\s/.test(entry) ? /\s[=＝]\s/ : /[=＝]/)
    .map((one) => one.trim());
  return faces.every(Boolean) ? faces : [entry];
}

/** People separate words with lines, commas or spaces, and emoji with nothing at all. @param {string} typed */
function splitWords(typed) {
  const spaced = typed.replace(/\d+(,\d+)+/g, (run) =>
    NUMBER_WITH_COMMAS.test(run) ? run : run.replace(/,/g, ", "),
  );
  const words = (spaced.match(/(?:\d,\d|[^\n\t,;，、،])+/g) ?? [])
    .map((word) => word.trim().replace(BULLET, ""))
    .filter(Boolean);
  if (words.length !== 1) return words;
  if (facesOf(words[0]).length > 1)
    return /\s[=＝]\s/.test(words[0]) ? words : words[0].split(/\s+/);
  return (
    words[0].match(/\p{RI}{2}|\p{ExtPict}(?:\p{EMod}|\p{M}|\u200d.)*|[^\s\p{ExtPict}\p{RI}]+/gu) ??
    []
  );
}
