// Writes a value as `console.log` does, and whole in the grammar of compare/value.hpp.
"use strict";
const util = require("util");

const UNCUT = { depth: null, maxArrayLength: null, maxStringLength: null, breakLength: Infinity, compact: true };

/**
 * @param {any} value
 * @param {Set<object>} unfinished The containers around it.
 * @returns {string}
 */
function write(value, unfinished) {
  if (typeof value === "string") return JSON.stringify(value);
  if (value === null || ["undefined", "boolean", "number", "bigint"].includes(typeof value)) return String(value);
  if (unfinished.has(value)) return "...";
  unfinished.add(value);
  /** @type {(values: Iterable<any>) => string} */
  const items = (values) => Array.from(values, (item) => write(item, unfinished)).join(", ");
  /** @type {(entries: Iterable<any[]>) => string} */
  const pairs = (entries) =>
    Array.from(entries, (pair) => pair.map((one) => write(one, unfinished)).join(": ")).join(", ");
  let text;
  if (Array.isArray(value) || util.types.isTypedArray(value)) text = `[${items(value)}]`;
  else if (util.types.isSet(value)) text = value.size > 0 ? `{${items(value)}}` : "set()";
  else if (util.types.isMap(value)) text = `{${pairs(value)}}`;
  else if ([null, Object.prototype].includes(Object.getPrototypeOf(value))) text = `{${pairs(Object.entries(value))}}`;
  else text = "`" + util.inspect(value, UNCUT).replace(/[\\`]/g, "\\$&").replace(/\n/g, "\\n") + "`";
  unfinished.delete(value);
  return text;
}

/**
 * @param {unknown} value
 * @returns {string}
 */
module.exports = function reportOfValue(value) {
  const printed = typeof value === "string" ? value : util.inspect(value, UNCUT);
  try {
    return `returned ${write(value, new Set())}\n${printed}`;
  } catch {
    return `returned\n${printed}`; // It is too deep, or resists being read.
  }
};
