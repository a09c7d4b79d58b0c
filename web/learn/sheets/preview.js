import { t } from "../../lib/messages.js";
import { div, fill, h, setText } from "../../ui/dom.js";

/** Shows pages small in a dialog, and keeps a copy for the printer, as a dialog cannot run over several pages. */
export class Preview {
  element = h("div", { class: "sheet-preview", role: "group", tabindex: 0, "aria-label": t("sheets.preview") });
  /** While it is in the body, it is all that prints. */
  printout = div("printout");

  /** @param {() => HTMLElement[]} makePages */
  show(makePages) {
    for (const holder of [this.element, this.printout]) fill(holder, ...makePages());
  }

  /** @param {string} title */
  entitle(title) {
    for (const holder of [this.element, this.printout])
      for (const heading of holder.querySelectorAll("h3")) setText(heading, title);
  }
}
