// Runs before Pyodide's own code.

// Pyodide asks for a module worker, which Chromium cannot start in a frame with no origin. Bundled, it needs none.
globalThis.importScripts = undefined;
// It reports the end of a process here, and the page has its own words for that.
console.error = console.warn = () => {};
