// Runs before the first paint, so that an embedded page never shows the whole window. It is no module, so it runs
// even in a sandbox that keeps modules from loading, and can have the page say so.

document.documentElement.toggleAttribute("data-embed", new URLSearchParams(location.search).has("embed"));

if (self.origin === "null") {
  addEventListener("error", () => document.documentElement.toggleAttribute("data-sandboxed", true), true);
}
