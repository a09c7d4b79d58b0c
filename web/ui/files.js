// Text to and from the user's files.

import { h } from "./dom.js";

/**
 * @param {BlobPart} data
 * @param {string} name
 * @param {string} type
 */
export function download(data, name, type) {
  const href = URL.createObjectURL(new Blob([data], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Unlike TextDecoder, a FileReader lets a byte order mark overrule the encoding.
 * @param {Blob} file
 * @param {string} [encoding] Default: UTF-8.
 * @returns {Promise<string>}
 */
export function readText(file, encoding) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, encoding);
  });
}
