// Makes one call of a JavaScript program. kinds/call_drivers.hpp describes the request and the report.
"use strict";
const fs = require("fs");
const { createRequire } = require("module");
const path = require("path");
const { pathToFileURL } = require("url");
const vm = require("vm");
const reportOfValue = require("./judge_values.cjs");

const reportFile = path.resolve("judge-report");
const nodeGlobals = Object.assign(Object.create(null), Object.getOwnPropertyDescriptors(globalThis));
const exit = process.exit.bind(process);

function finish(report, exitCode = 0) {
  fs.writeFileSync(reportFile, report);
  exit(exitCode);
}

function refuse(why) {
  console.error(why);
  finish("unusable\n" + why, 1);
}

/** @param {string} name */
const linesOf = (name) => fs.readFileSync(path.join(__dirname, name), "utf8").split("\n");
const sources = linesOf("judge-sources").filter(Boolean);

/** @type {Map<string, {lookup?: (name: string) => any, exports?: any, error?: unknown}>} */
const files = new Map();

// Each source calls this before its first statement, with a function that evaluates a name inside it.
globalThis.judgeExpose = (number, lookup) => files.set(sources[number], { lookup });

/**
 * Leftover code may fail for want of input. What was declared by then can still be called.
 * @param {string} name
 */
async function load(name) {
  const file = path.join(__dirname, name);
  if (files.get(name)?.error || files.get(name)?.exports) return files.get(name);
  let outcome;
  try {
    try {
      outcome = { exports: require(file) };
    } catch (error) {
      if (!/^ERR_REQUIRE_(ESM|ASYNC_MODULE)$/.test(error?.code) || files.has(name)) throw error;
      outcome = { exports: await import(pathToFileURL(file)) };
    }
  } catch (error) {
    outcome = { error };
  }
  return files.set(name, { ...files.get(name), ...outcome }).get(name);
}

/**
 * What a file declares or exports under the name. The globals of Node.js are not its own.
 * @param {string} file
 * @param {string} name
 */
async function valueIn(file, name) {
  const { lookup, exports } = await load(file);
  /** @type {(word: string) => any} */
  const evaluate = (word) => {
    try {
      return lookup(word);
    } catch {
      return undefined; // The file has no such name, or failed before it was set.
    }
  };
  const declared = evaluate(name);
  const ofNode = nodeGlobals[name]?.get ? globalThis[name] : nodeGlobals[name]?.value;
  if (declared !== undefined && declared !== ofNode) return declared;
  const exported = Object(exports ?? evaluate("module")?.exports);
  const holders = [exported, Object(exported.default)];
  const holder = holders.find((one) => Object.hasOwn(one, name));
  if (!holder) return holders.find((one) => typeof one === "function" && one.name === name);
  // A method may call its neighbours through `this`. A class must stay itself.
  const member = holder[name];
  const usesThis = typeof member === "function" && /^(?!class\b)[^]*\bthis\.\w+\(/.test(String(member));
  return usesThis && !/^[A-Z]/.test(name) ? member.bind(holder) : member;
}

/**
 * While files are loaded, what they print is dropped. The replacements stay, since a file may keep them for later.
 * @param {() => Promise<void>} work
 */
async function quietly(work) {
  let isLoading = true;
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = (...parts) => isLoading || write(...parts);
  process.exit = (code) => {
    if (isLoading) throw new Error("exit");
    exit(code);
  };
  const ignore = () => {};
  process.on("uncaughtException", ignore);
  await work();
  process.off("uncaughtException", ignore);
  isLoading = false;
}

/**
 * What the submission has for the names of a call.
 * @param {string[]} names
 */
async function scopeFor(names) {
  const homes = new Map(linesOf("judge-homes").map((line) => line.split("\t")));
  const scope = Object.create(null);
  for (const name of names.filter((one) => homes.has(one))) {
    scope[name] = await valueIn(homes.get(name), name);
    const { error } = files.get(homes.get(name));
    if (scope[name] === undefined && error) {
      refuse(`cannot be made, because ${homes.get(name)} fails before ${name} is set: ${error}`);
    }
  }
  // A file may also export a name that it does not declare, or add a method to a class of the library's.
  for (const file of sources) {
    const isReached = Object.keys(scope).length > 0;
    const open = names.filter((name) => !(name in scope) && !(isReached && name in nodeGlobals));
    if (!isReached) await load(file);
    for (const name of open) {
      const value = await valueIn(file, name);
      if (value !== undefined) scope[name] = value;
    }
  }
  return scope;
}

/** @param {string} what */
function refuseMissing(what) {
  const [name, failed] = [...files].find(([, file]) => file.error) ?? [];
  const cause = name ? `; ${name} failed with ${failed.error}` : "";
  refuse(`needs something that the code does not define: ${what}${cause}`);
}

function reportError(error, isSetUp) {
  const aroseInCall = /^\s+at .*<call>/.test(String(error?.stack).split("\n").find((line) => /^\s+at /.test(line)));
  if (aroseInCall && error instanceof ReferenceError) refuseMissing(error.message);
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

/** @param {string} word */
const isOwnable = (word) => !/^(|true|false|null|undefined|typeof|instanceof|delete|of|arguments|require)$/.test(word);

async function main() {
  const [id] = fs.readFileSync("judge-request", "utf8").split("\n");
  const [call, ...setup] = linesOf(`judge_call_${id}.txt`);
  const [names, allOf, oneOf] = setup.splice(0, 3).map((line) => line.split(" ").filter(isOwnable));
  let scope;
  await quietly(async () => (scope = await scopeFor(names)));
  // The global `parseInt` must not answer for one that the student left out.
  const [missing] = [...allOf.filter((name) => !(name in scope)), ...(Object.keys(scope).length > 0 ? [] : oneOf)];
  if (missing) refuseMissing(missing);
  scope.require = createRequire(__filename);
  const body = `return (async () => { ${setup.join("\n")}\n; return async () => (${call}\n); })();`;
  const prepare = vm.compileFunction(body, Object.keys(scope), { filename: "<call>" });
  let make;
  try {
    make = await prepare(...Object.values(scope));
    finish(reportOfValue(await make()));
  } catch (error) {
    reportError(error, make !== undefined);
  }
}

main();
