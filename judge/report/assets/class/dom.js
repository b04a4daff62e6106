// Small builders. Text goes in as text nodes; only `fragment` parses HTML, and only the judge's own.

import { openPanel } from "./address.js";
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
  return element("span", { class: `badge ${verdict}` }, verdictWords(verdict));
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
 * @param {number} [test] The test to show first.
 */
export function addressOf(student, problem, test) {
  const query = new URLSearchParams({ student: student.id });
  if (problem !== undefined) query.set("problem", report.problems[problem].id);
  if (problem !== undefined && test !== undefined) query.set("test", report.problems[problem].tests[test].name);
  return `#${query}`;
}

/**
 * @param {number} problem
 * @param {number} test
 */
export function addressOfTest(problem, test) {
  const { id, tests } = report.problems[problem];
  return `#${new URLSearchParams({ problem: id, test: tests[test].name })}`;
}

/**
 * @param {Child | Child[]} title
 * @param {...Child} children
 */
export function figure(title, ...children) {
  return element("figure", {}, element("figcaption", {}, title), children);
}

/**
 * Adds the first few items to `parent`, and a button that adds the rest.
 * @template T
 * @param {HTMLElement} parent
 * @param {T[]} items
 * @param {number} few
 * @param {(item: T) => HTMLElement} draw
 */
export function fillInPart(parent, items, few, draw) {
  const shown = items.length <= few + 1 ? items.length : few;
  parent.append(...items.slice(0, shown).map(draw));
  if (shown === items.length) return parent;
  const more = button(
    { class: "link rest" },
    () => {
      const added = items.slice(shown).map(draw);
      const hadFocus = document.activeElement === more;
      more.replaceWith(...added);
      if (!hadFocus) return;
      // The button is gone, so the keyboard goes on from the first new item.
      if (added[0].tabIndex < 0) added[0].tabIndex = -1;
      added[0].focus({ preventScroll: true });
    },
    `and ${items.length - shown} more`,
  );
  parent.append(more);
  return parent;
}

/**
 * Draws the items that `fillInPart` has left out.
 * @param {ParentNode} parent
 * @param {string} selector Which of its buttons to press.
 */
export function showRest(parent, selector = ".rest") {
  // The items that a button adds may hold such buttons of their own.
  for (let more; (more = parent.querySelector(selector)); ) /** @type {HTMLElement} */ (more).click();
}

/** @typedef {{student: import("./data.js").Student, problem?: number}} Member */

/**
 * Links to students' work.
 * @param {Member[]} members
 * @param {number} [test]
 * @param {Member[]} order Whom J and K then go through, if the list on the screen is longer than this part.
 */
export function people(members, test, order = members) {
  /** @param {Member} member */
  const address = ({ student, problem }) => addressOf(student, problem, test);
  return fillInPart(element("div", { class: "people" }), members, 8, (member) => {
    const link = element("a", { href: address(member) }, distinctName(member.student));
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      openPanel(address(member), [...new Set(order.map(address))]);
    });
    return link;
  });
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
    button({ "aria-pressed": String(index === pressed), "data-place": `tab ${index}` }, () => choose(index), ...label),
  );
  return element("div", { class: "tabs" }, buttons);
}

/** @param {{remedy?: string}} note */
export function remedyOf({ remedy = "" }) {
  return remedy !== "" && element("small", { class: "remedy" }, remedy);
}
