// Runs cmd/worker. The site's copy has Go's own wasm_exec.js in front of it.
//
// The first message is the compiled engine, and each later one a call. Every reply goes back as JSON text, and
// then null.

/**
 * @typedef {object} Globals
 * @property {new () => {importObject: WebAssembly.Imports, run: (instance: WebAssembly.Instance) => Promise<void>}} Go
 * @property {(name: string, body: string) => void} dotsboxes Set by the Go program.
 */
const globals = /** @type {Globals} */ (/** @type {unknown} */ (self));

/** @param {WebAssembly.Module} module */
async function start(module) {
  const go = new globals.Go();
  go.run(await WebAssembly.instantiate(module, go.importObject)).then(
    () => reportError(new Error("the engine exited")),
    reportError,
  );
}

self.onmessage = ({ data: module }) => {
  const started = start(module);
  self.onmessage = ({ data }) => started.then(() => globals.dotsboxes(data.name, data.body)).catch(reportError);
};
