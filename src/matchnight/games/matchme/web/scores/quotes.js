import { h, list, quote, t, token } from "../../../../web/kit.js";

/** The best answers and matches. A TV has room for two. @param {MatchmeTable} table @param {Wire.MatchmeQuote[]} all */
export function quotes(table, all) {
  const best = all.filter(({ kind }, index) => kind !== all[index - 1]?.kind);
  const shown = table.tv ? (best.length > 1 ? best : all.slice(0, 2)) : all;
  const items = shown.map(({ kind, question, emoji, language, text, seats, stars }) =>
    h(
      "li",
      null,
      h("small", { dir: "auto", lang: language }, emoji && `${emoji} `, question),
      h("strong", null, h("bdi", { lang: language }, quote(text))),
      h(
        "span",
        null,
        seats.slice(0, 3).map((seat) => token(table, seat)),
        t(`matchme.results.quotes.${kind}`, { names: list(table.names(seats), 3), count: stars }),
      ),
    ),
  );
  const props = { "aria-label": t("matchme.results.quotes.title") };
  return items.length > 0 && h("ul.quotes", props, items);
}
