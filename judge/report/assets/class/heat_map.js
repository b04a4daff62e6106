// Tests by students. Each test is one row, drawn as a few SVG paths, which scale to any screen or paper.

import { addressed, changeAddress, openPanel, watchAddress } from "./address.js";
import { distinctName, passRate, report, testVerdict, testedPrograms, verdictWords } from "./data.js";
import { addressOf, addressOfTest, byId, element, legend, tabs } from "./dom.js";

/** @import {Entry, Work} from "./data.js" */

/** With more programs than this, the cells are too narrow for gaps between them. */
const mostSpacedCells = 80;

/**
 * @param {Entry[]} programs
 * @param {number} test
 */
function heatStrip(programs, test) {
  const namespace = "http://www.w3.org/2000/svg";
  const strip = document.createElementNS(namespace, "svg");
  strip.setAttribute("viewBox", `0 0 ${programs.length} 1`);
  strip.setAttribute("preserveAspectRatio", "none");
  const isSpaced = programs.length <= mostSpacedCells;
  const digits = programs.map(({ work }) => work.tests[test] ?? "-").join("");
  /** @type {Record<string, string>} By verdict. */
  const outlines = {};
  for (const { 0: run, index = 0 } of digits.matchAll(isSpaced ? /./g : /(.)\1*/g)) {
    const verdict = testVerdict(programs[index].work, test);
    outlines[verdict] = `${outlines[verdict] ?? ""}M${index} 0h${isSpaced ? 0.94 : run.length}v1H${index}z`;
  }
  for (const [verdict, outline] of Object.entries(outlines)) {
    const path = strip.appendChild(document.createElementNS(namespace, "path"));
    path.setAttribute("class", `area ${verdict}`);
    path.setAttribute("d", outline);
  }
  return element("div", { class: "cells" }, strip);
}

/**
 * @param {Entry[]} programs
 * @param {number} test
 */
function heatRow(programs, test) {
  const { problem } = programs[0];
  const { name } = report.problems[problem].tests[test];
  const { passed, ran, text } = passRate(programs, test);
  return element(
    "div",
    { class: "heat-row" },
    element("a", { href: addressOfTest(problem, test), tabindex: "-1", title: name }, name),
    element("span", { class: passed < ran / 4 ? "rate rare" : "rate", title: `${passed} of ${ran} passed` }, text),
    element("span", { class: "of" }, `of ${ran}`),
    heatStrip(programs, test),
  );
}

/**
 * Lets the pointer and the arrow keys move one cursor over the map. Column -1 is the test's name.
 * Returns the line that says what is under the cursor.
 * @param {HTMLElement} map
 * @param {Entry[]} programs
 * @param {number[]} tests The test of each row.
 */
function followCursor(map, programs, tests) {
  const { problem } = programs[0];
  const cursor = element("span", { class: "cursor" });
  const caption = element(
    "p",
    { id: "heat-caption", role: "status" },
    "Point at a cell, or use the arrow keys and Enter.",
  );
  let [row, column] = [0, -1];
  /** @type {(toRow: number, toColumn: number) => void} */
  const move = (toRow, toColumn) => {
    row = Math.max(0, Math.min(tests.length - 1, toRow));
    column = Math.max(-1, Math.min(programs.length - 1, toColumn));
    const { name, hidden } = report.problems[problem].tests[tests[row]];
    const [entry, share] = [programs[column], 100 / programs.length];
    const { passed, ran } = passRate(programs, tests[row]);
    const outcome = entry
      ? `${distinctName(entry.student)}, ${verdictWords(testVerdict(entry.work, tests[row]))}`
      : `${passed} of ${ran} passed`;
    caption.textContent = `${name}${hidden ? " (hidden)" : ""}: ${outcome}`;
    cursor.style.cssText = entry ? `left:${column * share}%; width:${share}%` : "";
    map.children[row].children[entry ? 3 : 0].append(cursor);
  };
  const open = () => {
    map.focus({ preventScroll: true });
    const order =
      column < 0
        ? tests.map((test) => addressOfTest(problem, test))
        : programs.map(({ student }) => addressOf(student, problem, tests[row]));
    openPanel(order[column < 0 ? row : column], order);
  };
  /** @param {MouseEvent} event */
  const point = (event) => {
    const at = [...map.children].findIndex((line) => line.contains(/** @type {Node} */ (event.target)));
    if (at < 0) return false;
    const { left, width } = map.children[at].children[3].getBoundingClientRect();
    move(at, Math.floor(((event.clientX - left) / width) * programs.length));
    return true;
  };
  map.addEventListener("mousemove", point);
  map.addEventListener("click", (event) => {
    if (!point(event)) return;
    event.preventDefault();
    open();
  });
  map.addEventListener("focus", () => move(row, column));
  map.addEventListener("keydown", (event) => {
    /** @type {Record<string, [number, number]>} */
    const steps = {
      ArrowUp: [-1, 0],
      ArrowDown: [1, 0],
      ArrowLeft: [0, -1],
      ArrowRight: [0, 1],
      PageUp: [-10, 0],
      PageDown: [10, 0],
      Home: [0, -Infinity],
      End: [0, Infinity],
    };
    if (event.altKey || (event.key !== "Enter" && !(event.key in steps))) return;
    event.preventDefault();
    if (event.key === "Enter") return open();
    const [down, right] = steps[event.key];
    move(row + down, column + right * (event.shiftKey ? 10 : 1));
    cursor.scrollIntoView({ block: "nearest" });
  });
  return caption;
}

/**
 * @param {number} problem
 * @param {boolean} isHardestFirst
 * @param {boolean} isForPaper
 */
function heatView(problem, isHardestFirst, isForPaper) {
  /** @param {Work} work */
  const merit = (work) => work.automatic ?? work.score ?? -1;
  const programs = testedPrograms(problem).sort(
    ({ work: a }, { work: b }) => merit(b) - merit(a) || Number(a.tests > b.tests) - Number(a.tests < b.tests),
  );
  if (programs.length === 0) return [element("p", {}, "No program ran on this problem.")];
  const { name, tests: all } = report.problems[problem];
  const tests = [...all.keys()].filter((test) => !all[test].manual);
  const shares = all.map((_, test) => passRate(programs, test)).map(({ passed, ran }) => (ran ? passed / ran : 1));
  if (isHardestFirst) tests.sort((a, b) => shares[a] - shares[b]);
  const longestName = tests.reduce((longest, test) => Math.max(longest, all[test].name.length), 0);
  const map = element(
    "div",
    {
      class: "heat",
      tabindex: "0",
      role: "application",
      "aria-label": `Tests by students for ${name}`,
      style: `--names:${longestName + 1}ch; --programs:${programs.length}; --count:${String(programs.length).length + 3}ch`,
    },
    tests.map((test) => heatRow(programs, test)),
  );
  const colours = legend([...new Set(programs.flatMap(({ work }) => tests.map((test) => testVerdict(work, test))))]);
  return isForPaper ? [colours, map] : [colours, followCursor(map, programs, tests), map];
}

export function drawHeatMap() {
  if (report.problems.length === 0) return;
  const holder = element("div", { class: "failure" });
  const paper = element("div", { class: "on-paper" });
  const hardestFirst = element("input", { type: "checkbox", autocomplete: "off" });
  const tabHolder = element("div", {});
  const labels = report.problems.map(({ name }) => [name]);
  /** @param {number} problem */
  const choose = (problem) => {
    changeAddress({ map: report.problems[problem].id, at: "tests" });
    tabHolder.querySelectorAll("button")[problem].focus();
  };
  hardestFirst.addEventListener("change", () =>
    changeAddress({ first: hardestFirst.checked ? "hardest" : "", at: "tests" }),
  );
  const controls = element(
    "div",
    { class: "heat-controls" },
    tabHolder,
    element("label", {}, hardestFirst, " Hardest first"),
  );
  byId("tests").append(controls, holder, paper);
  watchAddress(["map", "first"], () => {
    const problem = Math.max(
      0,
      report.problems.findIndex(({ id }) => id === addressed("map")),
    );
    hardestFirst.checked = addressed("first") === "hardest";
    if (labels.length > 1) tabHolder.replaceChildren(tabs(labels, problem, choose));
    holder.replaceChildren(...heatView(problem, hardestFirst.checked, false));
  });
  window.addEventListener("beforeprint", () => {
    const maps = report.problems.map(({ name }, problem) =>
      element(
        "div",
        { class: "failure" },
        element("h3", {}, name, hardestFirst.checked && ", hardest test first"),
        heatView(problem, hardestFirst.checked, true),
      ),
    );
    paper.replaceChildren(...maps);
  });
  window.addEventListener("afterprint", () => paper.replaceChildren());
}
