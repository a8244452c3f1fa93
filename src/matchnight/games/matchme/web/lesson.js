import { avatar, h, t } from "../../../web/kit.js";
import { BETS, chip } from "./question/chip.js";
import { crowd } from "./question/crowd.js";
import { mike } from "./reveal/presenter.js";

/** @param {MatchmeTable} table @returns {Scene[]} */
export function scenes(table) {
  const [same, other] = [t("matchme.lesson.answer"), t("matchme.lesson.otherAnswer")];
  const question = h("p.asked", null, t("matchme.lesson.question"));
  const levels = [1, 2, 3].map((level) =>
    h("b", { style: { level } }, level === 3 && avatar(0), `+${level}`),
  );
  return [
    scene(t("matchme.lesson.ask"), question, crowd("🌵")),
    scene(
      t("matchme.lesson.write"),
      question,
      row([0, 1, 2].map((player) => slip(player, "…", player * 0.6))),
    ),
    scene(
      t("matchme.lesson.match"),
      row(
        h(
          "div.pile.several.matched",
          { style: { at: "1.4s" } },
          h("b.stamp", null, t("matchme.review.match")),
          slip(0, same, 0),
          slip(1, same, 1.4),
        ),
      ),
      row(h("div.pile.lone", null, slip(2, other, 0.7))),
    ),
    scene(t("matchme.lesson.bet"), row(avatar(2)), h("div.bets", null, BETS.map(chip))),
    scene(
      t("matchme.lesson.win", { target: table.options.target }),
      h("div.levels", null, mike("amazed"), levels),
    ),
  ];
}

/** @param {string} caption @param {Child[]} parts */
const scene = (caption, ...parts) => ({
  caption,
  picture: h("div.matchme-lesson.turning", { style: { closing: "2.4s" } }, parts),
});

/** @param {Child[]} parts */
const row = (...parts) => h("div.spread", null, parts);

/** @param {number} player @param {string} text @param {number} at when it lands, in seconds */
const slip = (player, text, at) =>
  h(
    "div.place",
    { style: { at: `${at}s` } },
    h("div.slip", null, h("strong", null, text), avatar(player)),
  );
