/** @import { Game } from "../lib/game.js" */
/** @import { Debrief } from "../lib/wire.js" */
/** @import { Scene } from "../shell/types.js" */
/** @import { Asker } from "./index.js" */
import { Listeners } from "../lib/async.js";

/** Asks what there is to learn from each game that ends on this device, and after a loss says why it was lost. */
export class Debriefing {
  /** Tells of a game again if it is shown again. @type {Listeners<{game: Game, debrief: Debrief}>} */
  answered = new Listeners();
  #about = "";
  #asker;

  /** @param {Asker} asker */
  constructor(asker) {
    this.#asker = asker;
    asker.modes.rendered.listen((scene) => this.#follow(scene));
  }

  /** @param {Scene} scene */
  async #follow(scene) {
    const { api, modes } = this.#asker;
    const { view, you } = scene;
    const about = JSON.stringify([view.game, you]);
    if (!modes.current.live || !you || view.turn !== "over" || about === this.#about) return;
    this.#about = about;
    const debrief = await api.call("debrief", { game: view.game, side: you }).catch(() => undefined);
    if (debrief) this.answered.tell({ game: scene, debrief });
  }
}
