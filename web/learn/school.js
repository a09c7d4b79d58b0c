/** @import { Puzzles } from "../lib/wire.js" */
/** @import { LearnNeeds } from "./index.js" */
/** @import { Round } from "./practice.js" */
/** @import { Kind } from "./progress/rating.js" */
import { Listeners, Work } from "../lib/async.js";
import { t } from "../lib/messages.js";
import { today } from "../lib/words.js";
import { nextAction, notify } from "../ui/notices.js";
import { enterStep } from "./lesson.js";
import { showLessons, showPuzzles } from "./lists.js";
import { openPractice } from "./practice.js";
import { Progress } from "./progress/progress.js";
import { nextPuzzle } from "./progress/rating.js";
import { showProgress } from "./progress/window.js";
import { enterPuzzle } from "./puzzle.js";
import { showWorksheets } from "./sheets/dialog.js";

/** Fetches lessons, puzzles and mistakes to practise, and opens them. */
export class School {
  progress = new Progress();
  /** Tells of each lesson or puzzle that is finished, as "lesson/ID" or "puzzle/ID". @type {Listeners<string>} */
  finished = new Listeners();
  /** The last choice wins over whatever was still being opened. */
  #opening = new Work();
  /** The puzzles opened since the page was, the latest last, so that one that is skipped stays away. @type {string[]} */
  #seen = [];

  /** @param {LearnNeeds} needs */
  constructor(needs) {
    this.needs = needs;
  }

  async listLessons() {
    showLessons(this, await this.#lessons(this.#opening.restart()));
  }

  /**
   * @param {string} id
   * @param {number} [step] Default: the first that is not done.
   */
  async openLesson(id, step) {
    const lessons = await this.#lessons(this.#opening.restart());
    const lesson = lessons.find((l) => l.id === id);
    if (lesson) {
      const number = step && lesson.steps[step - 1] ? step : (this.progress.stepsLeft(lesson)[0] ?? 1);
      return enterStep(this, lessons, lesson, number);
    }
    if (this.needs.alone) return this.#refuse(t("lessons.no-such", { id: id.slice(0, 40) }));
    notify(t("lessons.unknown"));
    showLessons(this, lessons);
  }

  async listPuzzles() {
    showPuzzles(this, await this.#puzzles(this.#opening.restart()));
  }

  /**
   * @param {string} [wanted] An ID. Default: the puzzle of the day.
   * @param {boolean} [themed] Whether the puzzles after it keep to its theme.
   */
  async openPuzzle(wanted, themed) {
    const signal = this.#opening.restart();
    const all = await this.#puzzles(signal);
    const id = wanted?.toLowerCase() ?? all.daily;
    if (id && all.puzzles.some((p) => p.id === id)) return this.#enterPuzzle(all, id, themed, signal);
    if (this.needs.alone) return this.#refuse(t("puzzles.no-such", { id: (wanted ?? "").slice(0, 40) }));
    notify(t("puzzles.unknown"));
    showPuzzles(this, all);
  }

  /** @param {string} why */
  #refuse(why) {
    this.needs.modes.leave();
    notify(why, { sticky: true, until: nextAction() });
  }

  /**
   * Opens a puzzle that suits the rating, or the list if none is left.
   * @param {Kind} [kind]
   */
  async choosePuzzle(kind) {
    const signal = this.#opening.restart();
    const all = await this.#puzzles(signal);
    const next = nextPuzzle(all.puzzles, this.progress.learning, this.#seen, kind);
    if (next) return this.#enterPuzzle(all, next.id, kind !== undefined, signal);
    showPuzzles(this, all);
  }

  /** @param {Round} round */
  practise(round = { seen: [] }) {
    return openPractice(this, round, this.#opening.restart());
  }

  async showProgress() {
    const signal = this.#opening.restart();
    const [lessons, { puzzles }] = await Promise.all([this.#lessons(signal), this.#puzzles(signal)]);
    return showProgress(this, { lessons, puzzles });
  }

  /** Opens the dialog that prints puzzles, their key and dot paper. */
  async openWorksheets() {
    showWorksheets(this.needs.api, await this.#puzzles(this.#opening.restart()));
  }

  /**
   * @param {Puzzles & {date: string}} all
   * @param {string} id
   * @param {boolean | undefined} themed
   * @param {AbortSignal} signal
   */
  async #enterPuzzle(all, id, themed, signal) {
    const puzzle = await this.needs.api.call("puzzle", { id }, { signal });
    const { safe, wants, price } = await this.needs.api.call("structure", { game: puzzle.view.game }, { signal });
    this.#seen.push(id);
    const wish = safe.length > 0 && price === 0 ? wants.blue : undefined;
    enterPuzzle(this, all, puzzle, { date: all.date, themed, wish });
  }

  /** @param {AbortSignal} signal */
  async #lessons(signal) {
    return (await this.needs.api.call("lessons", {}, { signal })).lessons;
  }

  /** @param {AbortSignal} signal */
  async #puzzles(signal) {
    const date = today();
    return { ...(await this.needs.api.call("puzzles", { date }, { signal })), date };
  }
}
