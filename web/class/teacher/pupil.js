/** @import { TeacherMode } from "./mode.js" */
import { maxName } from "../../lib/constants.js";
import { t } from "../../lib/messages.js";
import { ask, openDialog } from "../../ui/dialog.js";
import { button, div, fill, h, smallPrint } from "../../ui/dom.js";
import { field, group } from "../../ui/form.js";

/**
 * Renames or removes a pupil, or moves them to another device.
 * @param {TeacherMode} teacher
 * @param {number} id
 */
export function openPupil(teacher, id) {
  const name = teacher.pupil(id)?.name ?? "";
  const input = h("input", { value: name, maxlength: maxName, required: true, autocomplete: "off" });
  const pass = h("div", { class: "stack", role: "status" });
  const move = button({ label: t("class.pass.get"), run: () => teacher.request({ type: "pass", pupil: id }) });
  const remove = async () => {
    const yes = t("class.remove");
    const sure = await ask({ title: yes, text: t("class.remove.ask", { name }), yes });
    return sure && teacher.request({ type: "remove", pupil: id });
  };
  const rename = () => input.value === name || teacher.request({ type: "rename", pupil: id, name: input.value });
  const dialog = openDialog({
    title: name,
    body: [field(t("class.column.name"), input), group(t("class.pass.title"), div("buttons", move), pass)],
    buttons: [
      { label: t("class.rename"), primary: true, run: rename },
      { label: t("class.remove"), run: remove },
      { label: t("button.close") },
    ],
  });
  let shown = "";
  teacher.follow(() => {
    const digits = teacher.pupil(id)?.pass ?? "";
    if (digits === shown) return;
    shown = digits;
    if (digits) fill(pass, h("b", { class: "class-code" }, digits), smallPrint(t("class.pass.how", { name })));
    else fill(pass, smallPrint(t("class.pass.spent")));
  }, dialog.closed);
}
