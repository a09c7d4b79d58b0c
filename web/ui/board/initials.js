/** @import { Colour } from "../../lib/wire.js" */

/**
 * The letters in each player's boxes: their initials. Equal ones are paired with the first letter in which the names
 * differ, or else with a number.
 * @param {Record<Colour, string>} names
 * @returns {Record<Colour, string> & {paired: boolean}}
 */
export function initials(names) {
  const [blue, red] = [lettersOf(names.blue), lettersOf(names.red)];
  /** @param {string} [letter] */
  const upper = (letter) => letter?.toLocaleUpperCase() ?? "";
  const parting = (blue.length > red.length ? blue : red).findIndex((_, i) => upper(blue[i]) !== upper(red[i]));
  if (parting === 0) return { blue: upper(blue[0]), red: upper(red[0]), paired: false };
  const [first, second] = parting < 0 ? ["1", "2"] : [blue[parting] ?? "", red[parting] ?? ""];
  return { blue: upper(blue[0]) + first, red: upper(red[0]) + second, paired: true };
}

/** @param {string} name */
function lettersOf(name) {
  const letters = "Segmenter" in Intl ? Array.from(new Intl.Segmenter().segment(name), (s) => s.segment) : [...name];
  return letters.filter((letter) => letter.trim());
}
