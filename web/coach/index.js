/** @param {import("../core/app.js").App} _app */
export function install(_app) {}
