import { t } from "../lib/messages.js";
import { button, div, h, setText } from "../ui/dom.js";
import { choicesOf, field, select } from "../ui/form.js";

/** @typedef {File | string} Source */

// biome-ignore format: a list of labels
/** The encodings to choose from, by their WHATWG labels. With none, the `read` call decides. */
const encodings = /** @type {const} */ ([
  "", "windows-1256", "windows-1257", "windows-1250", "iso-8859-2", "gbk", "big5", "windows-1251", "koi8-r",
  "ibm866", "windows-1253", "windows-1255", "shift_jis", "euc-jp", "euc-kr", "windows-874", "windows-1254", "utf-16le",
  "utf-16be", "windows-1258", "macintosh",
]);

/**
 * The Open dialog's fields. They hold a file or some text, whichever came last.
 * @param {(file: File) => void} onPick
 */
export function sourceForm(onPick) {
  /** A file, or text too long for its field. @type {Source | undefined} */
  let held;
  const picker = h("input", { type: "file", hidden: true });
  const fileName = h("span", { class: "hint" });
  const text = h("textarea", { rows: 5, autofocus: true, spellcheck: "false", autocapitalize: "off" });
  const size = h("input", { placeholder: "5x5", autocomplete: "off", autocapitalize: "off" });
  const encoding = select(
    choicesOf(encodings, (label) => t(`encoding.${label || "default"}`)),
    "",
  );
  /** @param {Source | undefined} source */
  const hold = (source) => {
    held = source;
    setText(fileName, typeof held === "string" ? t("open.pasted") : (held?.name ?? t("open.drop")));
  };
  hold(undefined);
  text.placeholder = "5x5 f3 h9 k8";
  text.addEventListener("input", () => hold(undefined));
  picker.addEventListener("change", () => {
    if (picker.files?.[0]) onPick(picker.files[0]);
    picker.value = ""; // so that the same file, mended, can be chosen again
  });
  return {
    body: [
      // It comes first, since choosing a file opens it.
      field(t("open.encoding"), encoding),
      div("file-choice", button({ label: t("open.choose"), run: () => picker.click() }), fileName, picker),
      field(t("open.paste"), text),
      field(t("open.size"), size),
    ],
    source: () => held ?? text.value,
    choices: () => ({ size: size.value.trim(), encoding: encoding.value }),
    /** @param {Source} source */
    take(source) {
      // A field that holds a megabyte is slow to lay out.
      const fits = typeof source === "string" && source.length <= 100_000;
      hold(fits ? undefined : source);
      if (fits) text.value = source;
    },
  };
}
