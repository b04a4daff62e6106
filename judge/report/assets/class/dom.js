// Small builders. Text goes in as text nodes; only `fragment` parses HTML, and only the judge's own.

import { distinctName, report, verdictWords } from "./data.js";

/** @typedef {Node | string | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...(Child | Child[])} children Any `false` is left out.
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  for (const child of children.flat()) if (child !== false) made.append(child);
  return made;
}

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no element ${id}`);
  return found;
}

/**
 * @param {Record<string, string>} attributes
 * @param {() => void} action
 * @param {...Child} children
 */
export function button(attributes, action, ...children) {
  const made = element("button", { type: "button", ...attributes }, children);
  made.addEventListener("click", action);
  return made;
}

/** @param {number} index */
export function fragment(index) {
  const template = document.createElement("template");
  template.innerHTML = report.fragments[index];
  return template.content;
}

/** @param {string} verdict */
export function badge(verdict) {
  return element("abbr", { class: `badge ${verdict}`, title: verdictWords(verdict) }, verdict);
}

/** @param {string[]} verdicts */
export function legend(verdicts) {
  return element(
    "div",
    { class: "legend" },
    report.verdicts
      .filter(({ code }) => verdicts.includes(code))
      .map(({ code, words }) => element("span", {}, element("span", { class: `area ${code}` }), words)),
  );
}

/**
 * The address within the page that opens a student's details.
 * @param {import("./data.js").Student} student
 * @param {number} [problem]
 */
export function addressOf(student, problem) {
  const query = new URLSearchParams({ student: student.id });
  if (problem !== undefined) query.set("problem", report.problems[problem].id);
  return `#${query}`;
}

/**
 * Adds the first few items to `parent`, and a button that adds the rest.
 * @template T
 * @param {HTMLElement} parent
 * @param {T[]} items
 * @param {number} few
 * @param {(item: T) => Node} draw
 */
export function fillInPart(parent, items, few, draw) {
  const shown = items.length <= few + 1 ? items.length : few;
  parent.append(...items.slice(0, shown).map(draw));
  if (shown === items.length) return parent;
  const more = button(
    { class: "link" },
    () => {
      for (const item of items.slice(shown)) more.before(draw(item));
      more.remove();
    },
    `and ${items.length - shown} more`,
  );
  parent.append(more);
  return parent;
}

/** @param {{student: import("./data.js").Student, problem?: number}[]} members */
export function people(members) {
  return fillInPart(element("div", { class: "people" }), members, 8, ({ student, problem }) =>
    element("a", { href: addressOf(student, problem) }, distinctName(student)),
  );
}

/**
 * A list in two columns.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => Node[]} cells
 */
export function rows(items, cells) {
  return fillInPart(element("div", { class: "rows" }), items, 4, (item) =>
    element("div", { class: "row" }, cells(item)),
  );
}

/**
 * Buttons of which one is pressed.
 * @param {Child[][]} labels
 * @param {number} pressed
 * @param {(index: number) => void} choose
 */
export function tabs(labels, pressed, choose) {
  const buttons = labels.map((label, index) =>
    button(
      { "aria-pressed": String(index === pressed) },
      () => {
        buttons.forEach((other, at) => other.setAttribute("aria-pressed", String(at === index)));
        choose(index);
      },
      ...label,
    ),
  );
  return element("div", { class: "tabs" }, buttons);
}
