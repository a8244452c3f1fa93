import { button, toggle } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { say } from "../words/print.js";
import { choose, chosen } from "./choices.js";

/**
 * What a page offers: its own controls, advice on printing it, and the sheets.
 * @typedef {{ controls: Child, advice: string[], sheets: Sketch[] }} Printable
 */

/** @param {string} here @param {Printable} printable @param {{ pages: number, exact: boolean }} length */
export function toolbar(here, { controls, advice }, { pages, exact }) {
  const lowInk = chosen("ink") === "low";
  const links = Object.entries(say.pages).map(([page, name]) =>
    h(
      "a",
      { href: lowInk ? `${page}?ink=low` : page, "aria-current": page === here ? "page" : null },
      name,
    ),
  );
  return [
    h(
      "div.masthead",
      null,
      h("h1", null, say.title),
      h("a.button.quiet", { href: "../" }, say.home),
    ),
    h("nav.pages", null, links),
    h(
      "div.paper.stack",
      null,
      pages > 0
        ? button(
            "primary.print",
            [say.print, " ", h("small", null, say.length(pages, exact))],
            () => print(),
          )
        : h("p.complaint", { role: "status" }, say.nothing),
      h(
        "details.advice",
        { open: matchMedia("(min-width: 60rem)").matches },
        h("summary", null, say.how.title),
        h(
          "ul.help",
          null,
          advice.map((line) => h("li", null, line)),
        ),
      ),
      toggle(say.lowInk, lowInk, (on) => choose({ ink: on ? "low" : null }), say.lowInkHelp),
      controls,
    ),
  ];
}
