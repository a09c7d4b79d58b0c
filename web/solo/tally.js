/** @import { Source } from "../lib/results.js" */
/** @import { Level } from "../lib/wire.js" */
/** @import { SoloState } from "./state.js" */
import { levels } from "../lib/constants.js";
import { t } from "../lib/messages.js";
import { cleanResults, cleanSources, mergeSources, total } from "../lib/results.js";
import { Stored } from "../lib/storage.js";
import { isNames } from "../lib/view.js";
import { ask, openDialog } from "../ui/dialog.js";
import { h, smallPrint, table } from "../ui/dom.js";
import { rivalOf } from "./players.js";

const outcomes = /** @type {const} */ (["won", "lost", "tied"]);

/** Wins and losses against each level. A game counts once, with the first result that it reached. */
export class Tally {
  // Version 1 lacks only fields that have defaults, but a tab that knows no other would drop them.
  #stored = new Stored("tally", 2, clean);
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
    this.#stored.changedElsewhere.listen(changed);
  }

  /**
   * Whether a game has had its result.
   * @param {SoloState} state
   */
  has({ id }) {
    return this.#stored.read().counted.includes(id);
  }

  /** @param {SoloState} state A finished game. */
  count(state) {
    const { id, strength, side, help } = state;
    const [{ winner }, opponent, data] = [state.view, rivalOf(state), this.#stored.read()];
    if (!opponent || data.counted.includes(id)) return;
    const outcome = winner === "tie" ? "tied" : winner === side ? "won" : "lost";
    const row = data.levels[opponent];
    row.all[outcome]++;
    if (help.length > 0) row.helped[outcome]++;
    else if (opponent === "master" && outcome === "won") row.strength = Math.max(row.strength ?? 0, strength);
    this.#stored.write({ ...data, counted: [id, ...data.counted].slice(0, 50) });
    this.#changed();
  }

  results() {
    const { levels, others } = this.#stored.read();
    return total([levels, ...others.map((other) => other.levels)]);
  }

  /**
   * The results browser by browser, this one first.
   * @returns {Source[]}
   */
  sources() {
    const data = this.#stored.read();
    this.#stored.write(data); // an ID that has just been made must last
    return [{ id: data.id, levels: data.levels }, ...data.others];
  }

  /** @param {Source[]} sources */
  merge(sources) {
    const [own, ...others] = mergeSources(this.sources(), sources);
    const kept = this.#stored.update((data) => ({ ...data, ...own, others }));
    this.#changed();
    return kept;
  }

  /** @param {Level} level */
  summary(level) {
    const row = this.results()[level];
    const [{ won, lost, tied }, helped] = [row.all, row.helped.won];
    return t(`tally.summary${helped ? ".helped" : ""}${tied ? ".tied" : ""}`, { won, helped, lost, tied });
  }

  show() {
    /** @param {Level} level */
    const row = (level) => {
      const { all, helped } = this.results()[level];
      const cells = outcomes.map((o) =>
        h("td", {}, `${all[o]}`, helped[o] > 0 && h("small", {}, " ", t("tally.helped", { count: helped[o] }))),
      );
      return [h("th", { scope: "row" }, t(`level.${level}`)), ...cells];
    };
    const headings = [t("tally.level"), ...outcomes.map((outcome) => t(`tally.${outcome}`))];
    openDialog({
      title: t("tally.title"),
      body: [table({}, headings, levels.map(row)), smallPrint(t("tally.note"))],
      buttons: [
        { label: t("button.close"), primary: true },
        { label: t("tally.reset"), run: () => this.#reset() },
      ],
    });
  }

  async #reset() {
    if (!(await ask({ title: t("tally.reset.yes"), text: t("tally.reset.ask"), yes: t("tally.reset.yes") })))
      return false;
    this.#stored.update(({ counted }) => clean({ counted }));
    this.#changed();
    return true;
  }
}

/**
 * `levels` has the games played here, and `others` those that came in a file.
 * @param {any} data
 */
function clean(data) {
  /** @type {string[]} */
  const counted = isNames(data?.counted) ? data.counted : [];
  /** @type {string} */
  const id = typeof data?.id === "string" ? data.id : Math.random().toString(36).slice(2);
  return { id, levels: cleanResults(data?.levels), others: cleanSources(data?.others), counted };
}
