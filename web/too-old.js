// Tells a browser that is below the floor so. It is no module and has only the oldest syntax, so that any browser runs it.

if (
  !(
    "findLastIndex" in Array.prototype &&
    "toSpliced" in Array.prototype &&
    "at" in Array.prototype &&
    "reportError" in window &&
    "DecompressionStream" in window &&
    "HTMLDialogElement" in window &&
    "throwIfAborted" in AbortSignal.prototype &&
    CSS.supports("selector(&)") &&
    CSS.supports("selector(:has(*))")
  )
) {
  /** @type {HTMLElement} */ (document.getElementById("too-old")).hidden = false;
}
