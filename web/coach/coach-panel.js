/** @import { Game } from "../lib/game.js" */
/** @import { Colour, Hint, View } from "../lib/wire.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Coach } from "./coach.js" */
import { say, t } from "../lib/messages.js";
import { button, h, set } from "../ui/dom.js";
import { openPanel } from "../ui/panel.js";
import { analysisWords } from "./analysis.js";
import { bestPlay, failure, outlook, show, tagged } from "./parts.js";
import { structureWords } from "./structure.js";

/** The coach's buttons, and its words on the position. */
export class CoachPanel {
  #sections = {
    hint: section(t("button.hint")),
    analysis: section(t("analysis.title")),
    structure: section(t("button.chains")),
  };
  #buttons;
  #body;
  /** @type {{close: () => void} | undefined} */
  #open;
  #coach;

  /** @param {Coach} coach */
  constructor(coach) {
    this.#coach = coach;
    this.#buttons = {
      hint: button({ label: t("button.hint"), run: () => coach.hint() }),
      structure: button({ label: t("button.chains"), run: () => coach.toggle("structure") }),
      analysis: button({ label: t("analysis.title"), run: () => coach.toggle("analysis") }),
    };
    const row = h("div", { class: "coach-tools" }, ...Object.values(this.#buttons));
    this.#body = h("div", { class: "coach adviser" }, row, ...Object.values(this.#sections));
  }

  /** @param {Game | undefined} game What the board shows, or nothing to close the panel. */
  draw(game) {
    const coach = this.#coach;
    if (!game) {
      this.#open?.close();
      this.#open = undefined;
      return;
    }
    this.#open ??= openPanel({ title: t("analysis.coach"), body: this.#body, onClose: () => coach.dismiss() });
    set(this.#buttons.hint, { "aria-disabled": String(!coach.canAdvise()) });
    set(this.#buttons.structure, { "aria-pressed": String(coach.isOn("structure")) });
    set(this.#buttons.analysis, { "aria-pressed": String(coach.isOn("analysis")) });
    if (game.view.turn === "over") for (const section of Object.values(this.#sections)) show(section);
    else this.#drawSections(game, game.view.turn);
  }

  /**
   * @param {Game} game
   * @param {Colour} mover
   */
  #drawSections({ view }, mover) {
    const { hint, analysis, structure } = this.#coach.asked;
    /** @param {{problem: string} | undefined} inquiry */
    const trouble = (inquiry) =>
      inquiry?.problem ? [failure(inquiry.problem, () => this.#coach.askAgain())] : undefined;
    const waiting = this.#coach.isOn("analysis") && h("p", { class: "hint" }, t("analysis.waiting"));
    show(this.#sections.hint, ...(trouble(hint) ?? (hint ? hintWords(hint.replies[0], view) : [])));
    show(
      this.#sections.analysis,
      ...(trouble(analysis) ?? (analysis ? analysisWords(analysis, view, mover) : [waiting])),
    );
    // The last position's words stay for the moment that the next take, so that the text does not flicker.
    if (structure?.busy && !structure.replies[0] && !this.#sections.structure.querySelector(".failure")) return;
    show(
      this.#sections.structure,
      ...(trouble(structure) ?? (structure ? structureWords(structure.replies[0], mover) : [])),
    );
  }
}

/** @param {string} name */
function section(name) {
  return h("div", { class: "coach-section", role: "group", "aria-label": name });
}

/**
 * @param {Hint | undefined} hint
 * @param {View} view
 * @returns {Child[]}
 */
function hintWords(hint, view) {
  if (!hint) return [h("p", { class: "hint" }, t("hint.looking"))];
  const ending = hint.score === undefined ? undefined : outlook(view, hint.score);
  return [
    h("p", { class: "advice" }, h("b", {}, `★ ${hint.line}`), " ", say(hint.says)),
    ending
      ? tagged("proved", t(`hint.${ending.result}`, ending), { class: "hint" })
      : tagged("estimate", t("hint.unsure"), { class: "hint" }),
    bestPlay(hint.play),
  ];
}
