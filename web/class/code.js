import { codeLength } from "../lib/constants.js";
import { h } from "../ui/dom.js";

/**
 * A class's code, from however it was typed or sent: with gaps, in either case or width, or with a full stop after it.
 * @param {string} text The code, or what follows "#class/".
 */
export function codeIn(text) {
  const [part] = text.split("/");
  const plain = (new URLSearchParams(`code=${part}`).get("code") ?? "").normalize("NFKC");
  // One letter too many is kept, so that the code is refused and not guessed at.
  return plain
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toUpperCase()
    .slice(0, codeLength + 1);
}

/**
 * A code in two halves, which is easier to copy by eye.
 * @param {string} code
 */
export function codeView(code) {
  const halves = [code.slice(0, codeLength / 2), code.slice(codeLength / 2)];
  return h("b", { class: "class-code", dir: "ltr", translate: "no" }, ...halves.map((half) => h("span", {}, half)));
}
