/** @import { Api } from "./api.js" */
/** @import { Action, Game, Marks, Mode, Offers, Scene } from "./types.js" */
import { Solo } from "../solo/solo.js";
import { Listeners } from "./async.js";
import { keepingFocus, part, setText } from "./dom.js";
import { isFreeKey, MenuBar } from "./menubar.js";
import { announce } from "./notices.js";
import { installOptions } from "./options.js";
import { Routes } from "./routes.js";
import { Stage } from "./stage.js";
import { colourNames } from "./words.js";

/** @typedef {{mode: Mode, visit: AbortController, back?: Action}} Guest A mode other than the solo game. */

/** What every feature plugs into. One mode has the board at a time, and one render draws its scene. */
export class App {
  menus = new MenuBar(part("menubar"));
  routes = new Routes();
  /** @type {Offers} */
  offers = {};
  /** Tells of every render. @type {Listeners<Scene & Game>} */
  rendered = new Listeners();
  /** Tells when the board shows another position or mode. @type {Listeners<Scene & Game>} */
  positionChanged = new Listeners();
  /** Each adds marks to whatever is on the board. @type {((scene: Scene & Game) => Marks | undefined)[]} */
  overlays = [];
  /** Each may add a button to the result of a game. @type {((game: Game) => Action | undefined)[]} */
  resultButtons = [];

  #stage = new Stage(this);
  /** @type {Guest | undefined} */
  #guest;
  #renderDue = false;

  /** @param {Api} api */
  constructor(api) {
    this.api = api;
    this.options = installOptions(this);
    /** @type {Solo} */
    this.solo = new Solo(this);
    this.routes.add("", () => this.leave());
    part("back").addEventListener("click", () => (this.#guest?.back ? this.#guest.back.run() : this.leave()));
    /** @param {KeyboardEvent} event */
    const offerKey = (event) => {
      const inMenu = event.target instanceof Node && part("menubar").contains(event.target);
      if (!inMenu && isFreeKey(event) && this.mode.onKey?.(event)) event.preventDefault();
    };
    addEventListener("keydown", offerKey, { capture: true });
  }

  /** @returns {Mode} */
  get mode() {
    return this.#guest?.mode ?? this.solo;
  }

  /**
   * What the board shows now, whichever mode has it.
   * @returns {Scene & Game}
   */
  get scene() {
    const scene = this.mode.scene();
    return { ...scene, names: scene.names ?? colourNames };
  }

  /**
   * The game to save, list or review, whichever part of it the board shows.
   * @returns {Game}
   */
  get game() {
    return this.mode.whole?.() ?? this.scene;
  }

  /**
   * Gives the board to a mode. The solo game waits as it is.
   * @param {Mode} mode
   * @returns {AbortSignal} Aborts when the mode loses the board, for whatever reason.
   */
  enter(mode) {
    const visit = new AbortController();
    const back = mode.comeBack ? undefined : (this.mode.comeBack ?? this.#guest?.back);
    this.#hand({ mode, visit, back });
    this.solo.pause();
    announce(mode.title);
    return visit.signal;
  }

  /** Gives the board back to the solo game. */
  leave() {
    const away = this.#guest !== undefined;
    this.#hand(undefined);
    if (away) this.solo.resume();
  }

  /** @param {Guest | undefined} guest */
  #hand(guest) {
    const old = this.#guest;
    this.#guest = guest;
    this.routes.show(guest?.mode.route ?? "");
    old?.visit.abort();
    this.render();
  }

  /**
   * The buttons that features offer for a finished game.
   * @param {Game} game
   */
  resultActions(game) {
    return this.resultButtons.flatMap((offer) => offer(game) ?? []);
  }

  /** Has the window drawn again, once, before the browser next paints or takes input. */
  render() {
    if (this.#renderDue) return;
    this.#renderDue = true;
    queueMicrotask(() => {
      this.#renderDue = false;
      this.#draw();
    });
  }

  #draw() {
    const { mode, scene } = this;
    const overlays = this.overlays.flatMap((overlay) => overlay(scene) ?? []);
    const moved = this.#stage.draw(mode, scene, overlays);
    keepingFocus(() => {
      part("solo-tools").hidden = mode !== this.solo;
      part("mode-tools").hidden = mode === this.solo;
    });
    setText(part("mode-title"), mode.title);
    setText(part("back"), this.#guest?.back?.label ?? mode.exit ?? "Back to my game");
    document.body.dataset.mode = mode.name;
    if (moved) this.positionChanged.tell(scene);
    this.rendered.tell(scene);
  }
}
