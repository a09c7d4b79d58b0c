/** @import { Marks } from "../ui/board/marks.js" */
/** @import { Asker, OnHelp } from "./index.js" */
import { sentences, t } from "../lib/messages.js";
import { Stored } from "../lib/storage.js";
import { isForTwo } from "../lib/view.js";
import { announce, notify } from "../ui/notices.js";
import { CoachPanel } from "./coach-panel.js";
import { Inquiry } from "./inquiry.js";
import { coachMarks } from "./marks.js";
import { sayIn } from "./personal.js";

/** @typedef {"structure" | "analysis" | "nimstring" | "warning"} Switch */

/**
 * What has been asked about the position on the board.
 * @typedef {object} Asked
 * @property {Inquiry<"hint">} [hint]
 * @property {Inquiry<"analysis">} [analysis]
 * @property {Inquiry<"structure">} [structure]
 * @property {Inquiry<"nimstring">} [nimstring]
 */

// Stepping through a game should not start a search at every step.
const settleMs = 120;

/** These mark a game as helped, so they are not remembered: each visit must ask for them. */
const searches = /** @type {const} */ (["analysis", "nimstring"]);
const shown = /** @type {const} */ (["structure", ...searches]);

/** The hint, the analysis and the overlays. They follow whatever the board shows, in any mode that allows help. */
export class Coach {
  /** @type {Asked} */
  asked = {};
  /** The position that `asked` is about. */
  #about = "";
  #stored = new Stored("coach", 1, (data) => ({
    structure: data?.structure === true,
    warning: data?.warning === true,
  }));
  #on = { ...this.#stored.read(), analysis: false, nimstring: false };
  /** Whether the panel is wanted. It may stay when its contents go, so that the board does not jump. */
  #wanted = this.#on.structure;
  #mode;
  /** Whether each search was asked for in the solo game itself, and not while studying another. */
  #forHome = { analysis: false, nimstring: false };
  /** Nimstring has just been asked for. Its verdict is in words, so the panel is brought into sight once. */
  #unread = false;
  #panel;
  #asker;
  #modes;
  #onHelp;

  /**
   * @param {Asker} asker
   * @param {OnHelp} onHelp
   */
  constructor(asker, onHelp) {
    const { modes } = asker;
    this.#asker = asker;
    this.#modes = modes;
    this.#onHelp = onHelp;
    this.#mode = modes.current;
    this.#panel = new CoachPanel(this, asker);
    modes.overlays.push(() => this.#marks());
    modes.rendered.listen((scene) => {
      this.#follow();
      // A finished game needs the room for its result and its advice.
      const ended = modes.current.live && scene.view.turn === "over";
      this.#panel.draw(this.#wanted && !this.#isOff && !ended ? scene : undefined);
      if (!this.#unread || !this.asked.nimstring?.replies.length) return;
      this.#unread = false;
      this.#panel.reveal();
    });
  }

  get #isOff() {
    return this.#modes.unaided || !this.isForThisGame;
  }

  /** With three or four players, one's loss is not another's gain, and nothing that the coach knows holds. */
  get isForThisGame() {
    return isForTwo(this.#modes.scene.view.game);
  }

  /** While the computer chooses its own move, the coach leaves it the cores. */
  canAdvise() {
    const { view, thinking } = this.#modes.scene;
    return !this.#isOff && view.turn !== "over" && !thinking;
  }

  /** @param {Switch} name */
  isOn(name) {
    return this.#on[name];
  }

  /** @param {Switch} name */
  toggle(name) {
    if (!this.isForThisGame) return void notify(t("coach.for-two"));
    this.#on[name] = !this.#on[name];
    if (name === "analysis" || name === "nimstring") this.#forHome[name] = this.#modes.atHome;
    else this.#stored.update((kept) => ({ ...kept, [name]: this.#on[name] }));
    if (name !== "warning" && this.#on[name]) this.#wanted = true;
    this.#unread = name === "nimstring" && this.#on.nimstring;
    this.#modes.render();
  }

  /** Turns off all that the panel shows. */
  dismiss() {
    for (const name of shown) if (this.#on[name]) this.toggle(name);
    this.#drop("hint");
    this.#wanted = false;
    this.#modes.render();
  }

  hint() {
    if (!this.isForThisGame) return void notify(t("coach.for-two"));
    this.#follow();
    if (!this.canAdvise()) return;
    if (this.asked.hint) return this.asked.hint.askAgain();
    const { game } = this.#modes.scene.view;
    this.asked.hint = new Inquiry(this.#asker, "hint", game, {
      onReply: ({ line, says }) => {
        this.#onHelp("hint", game);
        announce(sentences(t("hint.spoken", { line }), sayIn(this.#modes.scene, says)));
        this.#panel.reveal();
      },
    });
    this.#wanted = true;
    this.#modes.render();
  }

  /** Asks again whatever has failed. */
  askAgain() {
    for (const inquiry of Object.values(this.asked)) inquiry?.askAgain();
  }

  /**
   * Whether a line needs checking before it is drawn. The coach does not warn against its own hint.
   * @param {string} line
   */
  warnsOf(line) {
    return this.#on.warning && this.isForThisGame && this.asked.hint?.replies[0]?.line !== line;
  }

  #position() {
    return this.#isOff ? "" : JSON.stringify(this.#modes.scene.view.game);
  }

  /** Stops what is no longer wanted, and starts what is. */
  #follow() {
    if (this.#mode !== this.#modes.current) this.#changeMode();
    const position = this.#position();
    const { game, turn } = this.#modes.scene.view;
    const moved = position !== this.#about;
    const structure = this.#on.structure && !this.#isOff && turn !== "over";
    this.#about = position;
    if (moved) this.#drop("hint");
    if (moved && this.#isDone()) this.#wanted = shown.some((name) => this.#on[name]);
    if (moved || !structure) this.#drop("structure");
    if (structure) this.asked.structure ??= new Inquiry(this.#asker, "structure", game);
    const [analysis, nimstring] = searches.map((name) => this.#on[name] && this.canAdvise());
    const options = { afterMs: settleMs, onReply: () => this.#onHelp("analysis", game) };
    if (moved || !analysis) this.#drop("analysis");
    if (moved || !nimstring) this.#drop("nimstring");
    if (analysis) this.asked.analysis ??= new Inquiry(this.#asker, "analysis", game, options);
    if (nimstring) this.asked.nimstring ??= new Inquiry(this.#asker, "nimstring", game, options);
  }

  /** Whether an empty panel should go. Under the board it takes the game's room, but must not move it during a run of captures. */
  #isDone() {
    const { moves, turn } = this.#modes.scene.view;
    const under = !matchMedia("(min-aspect-ratio: 6 / 5)").matches;
    return moves.length === 0 || turn === "over" || (under && moves.at(-1)?.by !== turn);
  }

  /** The solo game gets no search that it did not ask for, and no mode inherits an idle panel. */
  #changeMode() {
    this.#mode = this.#modes.current;
    for (const name of searches) if (this.#modes.atHome && !this.#forHome[name]) this.#on[name] = false;
    this.#wanted = shown.some((name) => this.#on[name]);
    this.#about = "";
  }

  /** @param {keyof Asked} name */
  #drop(name) {
    this.asked[name]?.cancel();
    this.asked[name] = undefined;
  }

  /** @returns {Marks[]} */
  #marks() {
    if (this.#position() !== this.#about || this.#mode !== this.#modes.current) return [];
    const { hint, analysis, structure, nimstring } = this.asked;
    return [
      coachMarks({
        hint: hint?.replies[0],
        structure: this.#on.structure ? structure?.replies[0] : undefined,
        analysis: this.#on.analysis ? analysis?.replies : undefined,
        nimstring: this.#on.nimstring ? nimstring?.replies.at(-1) : undefined,
      }),
    ];
  }
}
