/** @import { AnyColour } from "../lib/wire.js" */
/** @import { Scene } from "./types.js" */
import { namesOf } from "../lib/game.js";
import { t } from "../lib/messages.js";
import { allColours, byPlayer, coloursOf, isForTwo, ranking } from "../lib/view.js";
import { placeInWords } from "../lib/words.js";
import { initials } from "../ui/board/initials.js";
import { div, fill, h, set, setText } from "../ui/dom.js";

/** A card for each player, in the order of their turns. Three or four end in the order of their places. */
export class Scoreboard {
  #cards = byPlayer(allColours, card);
  #order = "";
  #element;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { view, captions } = scene;
    const [names, playing] = [namesOf(scene), coloursOf(view.game)];
    const ranks = view.turn === "over" && !isForTwo(view.game) ? ranking(view.score) : undefined;
    const letters = initials(names);
    this.#arrange(ranks?.map(({ colour }) => colour) ?? playing);
    for (const colour of playing) {
      const { element, chip, name, note, score } = this.#cards[colour];
      const rank = ranks?.find((rank) => rank.colour === colour);
      set(element, { "data-active": view.turn === colour, "data-winner": view.winner === colour || rank?.place === 1 });
      setText(set(chip, { "data-pair": letters.paired }), letters[colour]);
      setText(name, names[colour]);
      setText(note, rank ? placeInWords(rank) : (captions?.[colour] ?? ""));
      setText(score, String(view.score[colour]));
    }
  }

  /** @param {AnyColour[]} order */
  #arrange(order) {
    if (String(order) === this.#order) return;
    this.#order = String(order);
    set(this.#element, { "data-several": order.length > 2 });
    fill(this.#element, ...order.map((colour) => this.#cards[colour].element));
  }
}

/** @param {AnyColour} colour */
function card(colour) {
  const chip = h("span", { class: "chip", "aria-hidden": "true" });
  const [name, note, score] = [h("bdi", { class: "name" }), h("span", { class: "note" }), h("b", { class: "score" })];
  const who = h("span", { class: "who" }, name, note);
  const label = t(`board.card.${colour}`);
  const element = set(div(`player ${colour}`, chip, who, score), { role: "group", "aria-label": label });
  return { element, chip, name, note, score };
}
