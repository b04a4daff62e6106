// Runs a script for each test, with its modules loaded anew. sandbox/staying.hpp describes the exchange.
"use strict";
const fs = require("fs");
const Module = require("module");
const path = require("path");

const [node, , script, ...words] = process.argv;
const firstGlobals = new Set(Reflect.ownKeys(globalThis));

function runScript() {
  process.argv = [node, path.resolve(script), ...words];
  // Node.js makes the same stream when its input is a file.
  let input;
  const get = () => (input ??= fs.createReadStream(null, { fd: 0, autoClose: false }));
  Object.defineProperty(process, "stdin", { get, configurable: true });
  Module.runMain();
}

function hasAnotherTest() {
  try {
    fs.openSync("/dev/judge-stay/0", "wx");
    return false;
  } catch (error) {
    return error.code === "EEXIST";
  }
}

process.on("beforeExit", () => {
  if (!hasAnotherTest()) return;
  for (const name of Reflect.ownKeys(globalThis)) {
    if (!firstGlobals.has(name)) delete globalThis[name];
  }
  for (const name of Object.keys(require.cache)) delete require.cache[name];
  setImmediate(runScript);
});
setImmediate(runScript);
