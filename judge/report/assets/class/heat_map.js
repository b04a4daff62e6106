// Tests by students. The canvas has one pixel a cell and is stretched, so its cost is small in any class.

import { distinctName, entries, report, testVerdict, verdictWords } from "./data.js";
import { addressOf, byId, element, legend, tabs } from "./dom.js";

/** @typedef {import("./data.js").Entry[]} HeatColumns */

const labelHeight = 14;

/** With more tests than this, rows grow thin and one label stands for several. */
const mostLabels = 60;

/** Each verdict's colour in the current scheme, as RGBA bytes. */
function palette() {
  return report.verdicts.map(({ code }) => {
    const probe = document.body.appendChild(element("span", { class: `area ${code}` }));
    const [red, green, blue] = (getComputedStyle(probe).backgroundColor.match(/\d+/g) ?? []).map(Number);
    probe.remove();
    return [red, green, blue, 255];
  });
}

/**
 * @param {HeatColumns} programs
 * @param {number} testCount
 */
function paint(programs, testCount) {
  const image = new ImageData(programs.length, testCount);
  const colours = palette();
  programs.forEach(({ work }, column) => {
    for (let test = 0; test < Math.min(testCount, work.tests.length); ++test) {
      image.data.set(colours[Number(work.tests[test])], (test * programs.length + column) * 4);
    }
  });
  const canvas = element("canvas", {
    width: String(programs.length),
    height: String(testCount),
    role: "img",
    "aria-label": "The verdict of each student on each test",
  });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

/**
 * The names, and the shares that passed among the runs that were not skipped.
 * @param {HeatColumns} programs
 * @param {import("./data.js").Problem["tests"]} tests
 * @param {number} rowHeight
 */
function heatLabels(programs, tests, rowHeight) {
  const step = Math.ceil(labelHeight / rowHeight);
  const names = element("div", { class: "labels" });
  const rates = element("div", { class: "labels rates", title: "Passed, of those that ran" });
  for (let first = 0; first < tests.length; first += step) {
    const band = tests.slice(first, first + step);
    const verdicts = band
      .flatMap((_, offset) => programs.map(({ work }) => testVerdict(work, first + offset)))
      .filter((verdict) => verdict !== "SKIP" && verdict !== "JE");
    const share = verdicts.filter((verdict) => verdict === "AC").length / verdicts.length;
    const style = `height:${band.length * rowHeight}px`;
    names.append(element("div", { style }, band[0].name, band.length > 1 && " …"));
    rates.append(
      element(
        "div",
        { style, class: share < 0.25 ? "rare" : "" },
        verdicts.length ? `${Math.floor(share * 100)}%` : "–",
      ),
    );
  }
  return [names, rates];
}

/**
 * @param {HTMLElement} cells
 * @param {HeatColumns} programs
 * @param {import("./data.js").Problem["tests"]} tests
 */
function followPointer(cells, programs, tests) {
  const tooltip = byId("tooltip");
  /** @param {MouseEvent} event */
  const cellAt = (event) => {
    const box = cells.getBoundingClientRect();
    /** @type {(share: number, count: number) => number} */
    const index = (share, count) => Math.max(0, Math.min(count - 1, Math.floor(share * count)));
    return {
      ...programs[index((event.clientX - box.left) / box.width, programs.length)],
      test: index((event.clientY - box.top) / box.height, tests.length),
    };
  };
  cells.addEventListener("mousemove", (event) => {
    const { student, work, test } = cellAt(event);
    tooltip.textContent = `${distinctName(student)}\n${tests[test].name}${tests[test].hidden ? " (hidden)" : ""}: ${verdictWords(testVerdict(work, test))}`;
    tooltip.hidden = false;
    tooltip.style.left = `${Math.max(0, Math.min(event.clientX + 12, innerWidth - tooltip.offsetWidth - 20))}px`;
    tooltip.style.top = `${event.clientY - tooltip.offsetHeight - 10}px`;
  });
  cells.addEventListener("mouseleave", () => {
    tooltip.hidden = true;
  });
  cells.addEventListener("click", (event) => {
    const { student, problem } = cellAt(event);
    tooltip.hidden = true;
    location.hash = addressOf(student, problem);
  });
}

/**
 * @param {HTMLElement} holder
 * @param {number} problem
 */
function drawHeat(holder, problem) {
  const { tests } = report.problems[problem];
  const programs = entries
    .filter((entry) => entry.problem === problem && entry.work.tests !== "")
    .sort(
      ({ work: a }, { work: b }) =>
        (b.score ?? -1) - (a.score ?? -1) || Number(a.tests > b.tests) - Number(a.tests < b.tests),
    );
  if (programs.length === 0) {
    holder.replaceChildren(element("p", {}, "No program ran on this problem."));
    return;
  }
  const rowHeight = Math.max(1, Math.min(labelHeight, Math.floor((labelHeight * mostLabels) / tests.length)));
  const cells = element("div", { class: "cells" }, paint(programs, tests.length));
  const frame = element("div", { class: "scroller" }, cells);
  const seen = report.verdicts.filter((_, digit) => programs.some(({ work }) => work.tests.includes(String(digit))));
  holder.replaceChildren(
    legend(seen.map(({ code }) => code)),
    element("div", { class: "heat" }, heatLabels(programs, tests, rowHeight), frame),
  );
  // Whole-pixel cells keep the grid even. Very narrow cells have no grid, so they may fill the width.
  const room = frame.clientWidth / programs.length;
  const columnWidth = room < 5 ? Math.max(1, room) : Math.min(28, Math.floor(room));
  cells.style.cssText = `width:${columnWidth * programs.length}px; height:${rowHeight * tests.length}px;
    --row:${rowHeight}px; --row-gap:${rowHeight < 5 ? 0 : 1}px; --column:${columnWidth}px; --column-gap:${columnWidth < 5 ? 0 : 1}px`;
  followPointer(cells, programs, tests);
}

export function drawHeatMap() {
  if (report.problems.length === 0) return;
  const holder = element("div", { class: "failure" });
  let chosen = 0;
  const redraw = () => drawHeat(holder, chosen);
  if (report.problems.length > 1) {
    byId("tests").append(
      tabs(
        report.problems.map(({ name }) => [name]),
        chosen,
        (index) => {
          chosen = index;
          redraw();
        },
      ),
    );
  }
  byId("tests").append(holder);
  redraw();
  window.addEventListener("resize", redraw);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw);
}
