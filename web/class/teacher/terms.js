/** @import { Api } from "../../lib/api.js" */
/** @import { Terms } from "../../lib/wire.js" */
import { t } from "../../lib/messages.js";
import { clockFields } from "../../online/clock-fields.js";
import { newSecret } from "../../online/secret.js";
import { privacyNote } from "../../online/share.js";
import { openDialog } from "../../ui/dialog.js";
import { h, setText, smallPrint } from "../../ui/dom.js";
import { boardFields, choicesOf, field, group, select } from "../../ui/form.js";
import { remember } from "../memory.js";

const pairings = /** @type {const} */ (["swiss", "round-robin", "arena"]);
const levels = /** @type {const} */ (["beginner", "easy", "hard", "expert"]);

/**
 * The controls that choose how a class plays.
 * @param {Terms} terms
 */
export function termsFields(terms) {
  const board = boardFields(terms);
  const time = clockFields(terms.clock ?? { minutes: 0, increment: 5 });
  const pairing = select(
    choicesOf(pairings, (name) => t(`class.pairing.${name}`)),
    terms.pairing ?? "swiss",
  );
  const level = select(
    choicesOf(levels, (name) => t(`level.${name}`)),
    terms.level ?? "easy",
  );
  const about = h("output", { class: "hint" });
  const describe = () => setText(about, t(`class.pairing.${pairing.value}.about`));
  pairing.addEventListener("change", describe);
  describe();
  const rounds = group(
    t("class.rounds"),
    field(t("class.pairing"), pairing),
    about,
    time.element,
    field(t("class.odd"), level),
  );
  /** @returns {Terms} */
  const value = () => {
    const clock = time.value();
    return { ...board.value(), clock: clock.minutes ? clock : undefined, pairing: pairing.value, level: level.value };
  };
  return { elements: [board.element, rounds], value };
}

/**
 * Asks for the terms of a class, makes it, and goes there.
 * @param {Api} api
 * @param {(code: string) => void} teach
 * @param {() => void} join For a pupil who has come here with a code.
 */
export function openNewClass(api, teach, join) {
  const terms = termsFields({ size: "5x5" });
  const dismissed = new AbortController();
  const create = async () => {
    const secret = newSecret();
    const { code } = await api.call("class/create", { terms: terms.value(), secret }, { signal: dismissed.signal });
    remember({ code, role: "teacher", secret });
    teach(code);
  };
  openDialog({
    title: t("class.start.title"),
    body: [privacyNote(api), ...terms.elements, smallPrint(t("class.start.about"))],
    buttons: [
      { label: t("class.create"), primary: true, run: create },
      { label: t("class.have-code"), run: join },
      { label: t("button.cancel") },
    ],
  }).closed.then(() => dismissed.abort());
}
