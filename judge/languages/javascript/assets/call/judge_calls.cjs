// Makes one call of a JavaScript program. kinds/call_drivers.hpp describes the request and the report.
"use strict";
const fs = require("fs");
const { createRequire } = require("module");
const path = require("path");
const { pathToFileURL } = require("url");
const util = require("util");
const vm = require("vm");

const reportFile = path.resolve("judge-report");
const exit = process.exit.bind(process);

function finish(report, exitCode = 0) {
  fs.writeFileSync(reportFile, report);
  exit(exitCode);
}

function refuse(why) {
  console.error(why);
  finish("unusable\n" + why, 1);
}

// fs.cpSync also sets modes, which a submission may not do.
function copyFolder(from, to) {
  fs.mkdirSync(to, { recursive: true });
  for (const entry of fs.readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [from, to].map((folder) => path.join(folder, entry.name));
    if (entry.isDirectory()) copyFolder(source, target);
    else fs.writeFileSync(target, fs.readFileSync(source));
  }
}

// Returns functions that each look a name up: among the file's own declarations, and among its exports.
async function load(name) {
  const file = path.join(__dirname, name);
  const lookups = [];
  globalThis.judgeExpose = (lookup) => lookups.push(lookup);
  const expose = "judgeExpose((judgeName) => eval(judgeName));";
  const text = fs.readFileSync(file, "utf8").replace(/^#!/, "//");
  const own = { exports: {} };
  try {
    if (name.endsWith(".mjs") || /^\s*(export\s|import\s*[\w{*"'])/m.test(text)) {
      copyFolder(__dirname, "judge-modules");
      fs.writeFileSync("judge-modules/package.json", '{"type": "module"}');
      const copy = path.resolve("judge-modules", name + ".mjs");
      fs.writeFileSync(copy, expose + text);
      own.exports = await import(pathToFileURL(copy));
    } else {
      const strict = /^(\s|\/\/.*\n|\/\*[^]*?\*\/)*["']use strict/.test(text) ? '"use strict";' : "";
      const parameters = ["exports", "require", "module", "__filename", "__dirname"];
      vm.compileFunction(strict + expose + text, parameters, { filename: file })(
        own.exports, createRequire(file), own, file, path.dirname(file));
    }
  } catch (error) {
    // Leftover code may fail for want of input. What was declared by then can still be called.
    if (lookups.length === 0) refuse(`cannot be made, because ${name} does not load: ${error}`);
  }
  return [...lookups, (wanted) => (Object.hasOwn(own.exports, wanted) ? own.exports[wanted] : undefined)];
}

async function scopeFor(text) {
  const names = new Set(text.match(/[\p{L}_$][\p{L}\p{N}_$]*/gu));
  const files = fs.readFileSync(path.join(__dirname, "judge-sources"), "utf8").split("\n").filter(Boolean);
  const scope = { require: createRequire(__filename) };
  const write = process.stdout.write;
  process.stdout.write = () => true;
  process.exit = () => {
    throw new Error("exit");
  };
  for (const file of files) {
    for (const lookup of await load(file)) {
      for (const name of names) {
        try {
          const value = lookup(name);
          if (value !== undefined && value !== globalThis[name]) scope[name] ??= value;
        } catch {
          continue; // The file has no such name.
        }
      }
    }
  }
  process.stdout.write = write;
  process.exit = exit;
  for (const word of ["true", "false", "null", "this", "arguments"]) delete scope[word];
  return scope;
}

function reportError(error, isSetUp) {
  const aroseInCall = /^\s+at .*<call>/.test(String(error?.stack).split("\n").find((line) => /^\s+at /.test(line)));
  if (aroseInCall && error instanceof ReferenceError) {
    refuse(`needs something that the code does not define: ${error.message}`);
  }
  if (aroseInCall && error instanceof TypeError) {
    refuse(`does not fit the code; check the parameters and what is returned: ${error.message}`);
  }
  console.error(error);
  if (!isSetUp || /Maximum call stack size/.test(error?.message)) exit(1);
  const names = [];
  for (let type = Object.getPrototypeOf(Object(error)); type; type = Object.getPrototypeOf(type)) {
    names.push(type.constructor.name);
  }
  finish(`raised\n${names.join("\t")}\n${error?.message ?? error}`);
}

async function main() {
  const [, call, ...setup] = fs.readFileSync("judge-request", "utf8").split("\n");
  const scope = await scopeFor(call + "\n" + setup.join("\n"));
  const body = `return (async () => { ${setup.join("\n")}\n; return async () => (${call}\n); })();`;
  const prepare = vm.compileFunction(body, Object.keys(scope), { filename: "<call>" });
  let make;
  try {
    make = await prepare(...Object.values(scope));
    const value = await make();
    const whole = { depth: null, maxArrayLength: null, maxStringLength: null, breakLength: Infinity, compact: true };
    finish("returned\n" + (typeof value === "string" ? value : util.inspect(value, whole)));
  } catch (error) {
    reportError(error, make !== undefined);
  }
}

main();
