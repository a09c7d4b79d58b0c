/** @import { Level } from "../lib/wire.js" */
/** @import { SoloState } from "./state.js" */
import { levels } from "../lib/constants.js";
import { t } from "../lib/messages.js";
import { Stored } from "../lib/storage.js";
import { isNames } from "../lib/view.js";
import { ask, openDialog } from "../ui/dialog.js";
import { h, smallPrint, table } from "../ui/dom.js";

const outcomes = /** @type {const} */ (["won", "lost", "tied"]);

/** @typedef {Record<(typeof outcomes)[number], number>} Counts */
/** @typedef {{all: Counts, helped: Counts}} Row The games with help are among all. */

/** Wins and losses against each level. A game counts once, with the first result that it reached. */
export class Tally {
  #stored = new Stored("tally", 1, clean);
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
  count({ id, opponent, side, help, view: { winner } }) {
    const data = this.#stored.read();
    if (opponent === "person" || data.counted.includes(id)) return;
    const outcome = winner === "tie" ? "tied" : winner === side ? "won" : "lost";
    data.levels[opponent].all[outcome]++;
    if (help.length > 0) data.levels[opponent].helped[outcome]++;
    this.#stored.write({ ...data, counted: [id, ...data.counted].slice(0, 50) });
    this.#changed();
  }

  /** @param {Level} level */
  summary(level) {
    const row = this.#stored.read().levels[level];
    const [{ won, lost, tied }, helped] = [row.all, row.helped.won];
    return t(`tally.summary${helped ? ".helped" : ""}${tied ? ".tied" : ""}`, { won, helped, lost, tied });
  }

  show() {
    /** @param {Level} level */
    const row = (level) => {
      const { all, helped } = this.#stored.read().levels[level];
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

/** @param {any} data */
function clean(data) {
  /** @param {any} n */
  const whole = (n) => (Number.isSafeInteger(n) && n > 0 ? Number(n) : 0);
  /** @param {any} c */
  const counts = (c) => ({ won: whole(c?.won), lost: whole(c?.lost), tied: whole(c?.tied) });
  /** @param {any} r */
  const row = (r) => ({ all: counts(r?.all), helped: counts(r?.helped) });
  const rows = Object.fromEntries(levels.map((level) => [level, row(data?.levels?.[level])]));
  /** @type {string[]} */
  const counted = isNames(data?.counted) ? data.counted : [];
  return { levels: /** @type {Record<Level, Row>} */ (rows), counted };
}
