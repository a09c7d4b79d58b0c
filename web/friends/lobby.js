/** @import { Api } from "../lib/api.js" */
/** @import { State } from "../lib/wire.js" */
import { maxName } from "../lib/constants.js";
import { sentences, t } from "../lib/messages.js";
import { other } from "../lib/view.js";
import { sizeInWords } from "../lib/words.js";
import { h } from "../ui/dom.js";
import { field } from "../ui/form.js";
import { openPanel } from "../ui/panel.js";
import { settings } from "./seats.js";
import { linkView } from "./share.js";
import { hostOf } from "./words.js";

export function nameInput() {
  const { name } = settings.read();
  return h("input", { value: name, maxlength: maxName, placeholder: t("friends.name.optional"), autocomplete: "off" });
}

/** The panel of a match that has not begun: the link for its sender, and the terms for a guest. */
export class Lobby {
  #api;
  #match;
  #until;
  #name = nameInput();
  /** @type {"host" | "guest" | undefined} */
  #role;
  /** @type {{close: () => void} | undefined} */
  #panel;

  /**
   * @param {Api} api
   * @param {{route: string, join: () => void}} match
   * @param {AbortSignal} until
   */
  constructor(api, match, until) {
    this.#api = api;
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
        title: t("friends.send"),
        body: linkView(this.#api, this.#match.route),
        until,
      });
    } else if (role === "guest") {
      this.#panel = openPanel({ title: t("friends.invitation"), body: this.#terms(state), until });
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
      field(t("friends.name"), this.#name),
      h(
        "p",
        {},
        sentences(
          t(`friends.terms.${side}`),
          t(`friends.terms.${clock ? (clock.increment ? "increment" : "clock") : "no-clock"}`, {
            size: sizeInWords(view),
            count: clock?.minutes ?? 0,
            seconds: clock?.increment ?? 0,
          }),
        ),
      ),
    );
  }
}
