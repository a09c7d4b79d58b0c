/** @import { Game } from "../lib/game.js" */
/** @import { Hint } from "../lib/wire.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Asked, Coach } from "./coach.js" */
/** @import { Asker } from "./index.js" */
import { t } from "../lib/messages.js";
import { isColour } from "../lib/view.js";
import { button, div, h, set, smallPrint } from "../ui/dom.js";
import { openPanel } from "../ui/panel.js";
import { analysisWords } from "./analysis.js";
import { nimstringWords } from "./nimstring.js";
import { bestPlayButton, failure, marked, outlook, section, show, tagged } from "./parts.js";
import { sayIn } from "./personal.js";
import { structureWords } from "./structure.js";

/** The coach's buttons, and its words on the position. */
export class CoachPanel {
  #parts;
  #body;
  /** @type {{close: () => void} | undefined} */
  #open;
  #coach;
  #asker;

  /**
   * @param {Coach} coach
   * @param {Asker} asker
   */
  constructor(coach, asker) {
    this.#asker = asker;
    this.#coach = coach;
    /** @type {(name: keyof Asked, label: string, run: () => void) => {name: keyof Asked, button: Element, words: HTMLElement}} */
    const part = (name, label, run) => ({ name, button: button({ label, run }), words: section(label) });
    const hint = part("hint", t("button.hint"), () => coach.hint());
    const structure = part("structure", t("button.chains"), () => coach.toggle("structure"));
    const analysis = part("analysis", t("analysis.title"), () => coach.toggle("analysis"));
    // Nimstring is for the few who look for it in the menu, so it has no button.
    const nimstring = {
      name: /** @type {const} */ ("nimstring"),
      button: undefined,
      words: section(t("nimstring.title")),
    };
    const row = div("coach-tools", hint.button, structure.button, analysis.button);
    this.#parts = [hint, structure, analysis, nimstring];
    this.#body = div("coach adviser", row, hint.words, nimstring.words, analysis.words, structure.words);
  }

  /** Scrolls to the panel, which on a phone may lie below another. */
  reveal() {
    requestAnimationFrame(() => this.#body.scrollIntoView({ block: "nearest" }));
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
    for (const { name, button, words } of this.#parts) {
      const state =
        name === "hint" ? { "aria-disabled": `${!coach.canAdvise()}` } : { "aria-pressed": `${coach.isOn(name)}` };
      if (button) set(button, state);
      const { problem, busy, replies } = coach.asked[name] ?? {};
      // The last position's words stay for the moment that the next take, so that the text does not flicker.
      const coming = name === "structure" && busy && !replies?.[0] && !words.querySelector(".failure");
      if (problem)
        show(
          words,
          failure(problem, () => coach.askAgain()),
        );
      else if (!coming) show(words, ...this.#words(name, game));
    }
  }

  /**
   * @param {keyof Asked} name
   * @param {Game} game
   * @returns {Child[]}
   */
  #words(name, game) {
    const { view } = game;
    const { hint, analysis, structure, nimstring } = this.#coach.asked;
    if (!isColour(view.turn)) return [];
    if (name === "hint") return hint ? this.#hintWords(hint.replies[0], game) : [];
    if (name === "structure") return structure?.replies[0] ? structureWords(structure.replies[0], view.turn) : [];
    if (name === "nimstring") {
      if (!nimstring) return [this.#coach.isOn(name) && smallPrint(t("nimstring.waiting"))];
      return nimstringWords(nimstring.replies.at(-1), game, view.turn, this.#asker.modes.coordinates);
    }
    if (analysis) return analysisWords(analysis, game, view.turn);
    return [this.#coach.isOn("analysis") && smallPrint(t("analysis.waiting"))];
  }

  /**
   * @param {Hint | undefined} hint
   * @param {Game} game
   * @returns {Child[]}
   */
  #hintWords(hint, game) {
    if (!hint) return [smallPrint(t("hint.looking"))];
    const ending = hint.score === undefined ? undefined : outlook(game.view, hint.score);
    const star = marked("★", hint.line, this.#asker.modes.coordinates);
    // The button outlives a hint that reads the same as the next.
    const first = () =>
      this.#coach.asked.hint?.replies.flatMap(({ line, play }) => (play.length > 0 ? play : line)) ?? [];
    return [
      h("p", { class: "advice" }, h("b", {}, star), " ", sayIn(game, hint.says)),
      smallPrint(ending ? tagged("proved", t(`hint.${ending.result}`, ending)) : tagged("estimate", t("hint.unsure"))),
      ending && div("coach-links", bestPlayButton(this.#asker, first)),
    ];
  }
}
