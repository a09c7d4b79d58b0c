/** @import { App } from "../core/app.js" */
/** @import { Match } from "./match.js" */
/** @import { State } from "./types.js" */
import { h } from "../core/dom.js";
import { field, sizeInWords } from "../core/form.js";
import { openPanel } from "../core/panel.js";
import { other } from "../core/view.js";
import { maxNameLength, settings } from "./seats.js";
import { linkView } from "./share.js";
import { clockInWords, hostOf } from "./words.js";

export function nameInput() {
  const { name } = settings.read();
  return h("input", { value: name, maxlength: maxNameLength, placeholder: "Optional", autocomplete: "off" });
}

/** The panel of a match that has not begun: the link for its sender, and the terms for a guest. */
export class Lobby {
  #app;
  #match;
  #until;
  #name = nameInput();
  /** @type {"host" | "guest" | undefined} */
  #role;
  /** @type {{close: () => void} | undefined} */
  #panel;

  /**
   * @param {App} app
   * @param {Match} match
   * @param {AbortSignal} until
   */
  constructor(app, match, until) {
    this.#app = app;
    this.#match = match;
    this.#until = until;
  }

  /** @param {State} state */
  show(state) {
    const role = state.status !== "waiting" ? undefined : state.you === "nobody" ? "guest" : "host";
    if (role === this.#role) return;
    this.#role = role;
    this.#panel?.close();
    const until = this.#until;
    if (role === "host") {
      this.#panel = openPanel({
        title: "Send your friend this link",
        body: linkView(this.#app, this.#match.route),
        until,
      });
    } else if (role === "guest") {
      this.#panel = openPanel({ title: "Invitation", body: this.#terms(state), until });
    }
  }

  /** The name that the guest has typed, which is also offered next time. */
  takeName() {
    const name = this.#name.value.trim();
    settings.update((old) => ({ ...old, name }));
    return name;
  }

  /** @param {State} state */
  #terms(state) {
    const { view, clock } = state;
    const side = other(hostOf(state));
    /** @param {SubmitEvent} event */
    const onsubmit = (event) => {
      event.preventDefault();
      this.#match.join();
    };
    return h(
      "form",
      { class: "stack", onsubmit },
      field("Your name", this.#name),
      h(
        "p",
        {},
        `You would play ${side}, and move ${side === "blue" ? "first" : "second"}. `,
        `The board has ${sizeInWords(view.cols, view.rows)}, with ${clockInWords(clock)}.`,
      ),
    );
  }
}
