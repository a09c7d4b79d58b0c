/** Uses getRandomValues because randomUUID is withheld from pages on plain http. */
export function newSecret() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {unknown} value */
export function isSecret(value) {
  return typeof value === "string" && /^[0-9a-f]{32}$/.test(value);
}
