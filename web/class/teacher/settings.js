/** @import { Class } from "../../lib/wire.js" */
/** @import { TeacherMode } from "./mode.js" */
import { sentences, t } from "../../lib/messages.js";
import { linkView } from "../../online/share.js";
import { ask, openDialog } from "../../ui/dialog.js";
import { button, div, smallPrint } from "../../ui/dom.js";
import { group } from "../../ui/form.js";
import { forget } from "../memory.js";
import { keptInWords } from "../words.js";
import { termsFields } from "./terms.js";

/**
 * @param {TeacherMode} teacher
 * @param {Class} room
 */
export function openSettings(teacher, room) {
  const terms = termsFields(room.terms);
  const erase = async () => {
    const yes = t("class.delete.yes");
    if (await ask({ title: yes, text: t("class.delete.ask"), yes })) teacher.request({ type: "delete" });
  };
  const keeping = group(
    t("class.this"),
    div(
      "buttons",
      button({ label: t("class.key"), run: () => showKey(teacher) }),
      button({ label: t("class.delete"), run: erase }),
    ),
    smallPrint(sentences(t("class.kept.what"), keptInWords(room))),
  );
  openDialog({
    title: t("class.settings.title"),
    body: [keeping, ...terms.elements],
    buttons: [
      {
        label: t("class.settings.save"),
        primary: true,
        run: () => teacher.request({ type: "terms", terms: terms.value() }),
      },
      { label: t("button.cancel") },
    ],
  });
}

/**
 * The link that makes another device the teacher's. The room may be looking, so it comes after a warning.
 * @param {TeacherMode} teacher
 */
async function showKey({ needs, ticket: { code, secret } }) {
  const title = t("class.key.title");
  if (!(await ask({ title, text: t("class.key.warning"), yes: t("class.key.show") }))) return;
  const leave = async () => {
    const yes = t("class.forget.yes");
    if (!(await ask({ title: yes, text: t("class.forget.ask"), yes }))) return false;
    forget({ code, role: "teacher" });
    // Nothing on the page may lead back.
    location.replace(location.href.split("#")[0]);
  };
  openDialog({
    title,
    body: [t("class.key.about"), linkView(needs.api, `teach/${code}/${secret}`)],
    buttons: [
      { label: t("class.forget"), run: leave },
      { label: t("button.close"), primary: true },
    ],
  });
}
