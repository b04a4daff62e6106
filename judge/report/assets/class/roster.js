// The table of students by problems.

import { studentsOfConcern } from "./attention.js";
import { entries, plural, report, storageName } from "./data.js";
import { button, byId, element } from "./dom.js";
import { isUnmarked } from "./marks.js";
import { columns } from "./roster_columns.js";

/** @import {Student} from "./data.js" */

const searchBox = /** @type {HTMLInputElement} */ (byId("search"));
const filterBox = /** @type {HTMLSelectElement} */ (byId("filter"));
const problemBox = /** @type {HTMLSelectElement} */ (byId("filter-problem"));
const rosterBody = element("tbody", {});
const collator = new Intl.Collator(undefined, { numeric: true });

/** Rows are drawn in batches of this many, as they are scrolled to. */
const batchSize = 100;

const view = {
  sortedBy: 0,
  descending: false,
  /** @type {{label: string, ids: string[]} | null} Chosen in a chart. */
  selection: null,
};

/** @type {Student[]} */
let listed = [];

const viewKey = `judge view ${storageName}`;
const rosterBoxes = [searchBox, filterBox, problemBox];

function rememberView() {
  try {
    sessionStorage.setItem(viewKey, JSON.stringify({ view, boxes: rosterBoxes.map(({ value }) => value) }));
  } catch {
    // Without storage the table starts afresh each time.
  }
}

/** After Back or a reload, the table is as it was left. */
function recallView() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (visit?.type === "navigate") return;
  try {
    const stored = JSON.parse(sessionStorage.getItem(viewKey) ?? "");
    if (stored.view.sortedBy < columns.length) Object.assign(view, stored.view);
    rosterBoxes.forEach((box, index) => (box.value = stored.boxes[index]));
    if (filterBox.selectedIndex < 0) filterBox.value = "";
  } catch {
    // Nothing was stored.
  }
}

/**
 * The text without letter case or accents, for searching.
 * @param {string} text
 */
function folded(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

/** @param {Student} student */
function passesFilter(student) {
  const work = problemBox.value === "" ? student.work : [student.work[Number(problemBox.value)]];
  switch (filterBox.value) {
    case "":
      return true;
    case "attention":
      return studentsOfConcern.has(student);
    case "unmarked":
      return work.some((one) => isUnmarked(student, student.work.indexOf(one)));
    case "late":
      return student.late;
    case "failed":
      return work.some(({ verdict }) => verdict !== "AC");
    case "AC":
      return work.every(({ verdict }) => verdict === "AC");
    default:
      return work.some(({ verdict }) => verdict === filterBox.value);
  }
}

/** @param {Student[]} students */
function inTableOrder(students) {
  const { key } = columns[view.sortedBy];
  return [...students].sort((first, second) => {
    const [a, b] = view.descending ? [key(second), key(first)] : [key(first), key(second)];
    return typeof a === "number" && typeof b === "number" ? a - b : collator.compare(String(a), String(b));
  });
}

function chosenStudents() {
  const words = folded(searchBox.value).split(/\s+/);
  const selected = view.selection && new Set(view.selection.ids);
  return inTableOrder(report.students).filter((student) => {
    const text = folded(`${student.name} ${student.id} ${student.section}`);
    return words.every((word) => text.includes(word)) && passesFilter(student) && (selected?.has(student.id) ?? true);
  });
}

const lastRowWatcher = new IntersectionObserver(
  (seen) => seen.some((row) => row.isIntersecting) && drawRows(batchSize),
);

/** @param {number} count How many to add. */
function drawRows(count) {
  const drawn = rosterBody.rows.length;
  for (const student of listed.slice(drawn, drawn + count)) {
    rosterBody.append(
      element(
        "tr",
        {},
        columns.map(({ cell, kind = "" }, index) => element(index === 0 ? "th" : "td", { class: kind }, cell(student))),
      ),
    );
  }
  lastRowWatcher.disconnect();
  if (rosterBody.rows.length < listed.length) lastRowWatcher.observe(rosterBody.rows[rosterBody.rows.length - 10]);
}

function refreshRoster() {
  listed = chosenStudents();
  rosterBody.replaceChildren();
  drawRows(batchSize);
  byId("roster").parentElement?.scrollTo({ top: 0 });
  byId("roster")
    .querySelectorAll("thead th")
    .forEach((heading, index) => {
      if (index === view.sortedBy) heading.setAttribute("aria-sort", view.descending ? "descending" : "ascending");
      else heading.removeAttribute("aria-sort");
    });
  const everybody = plural(report.students.length, "student");
  byId("shown").textContent = listed.length === report.students.length ? everybody : `${listed.length} of ${everybody}`;
  byId("selection").hidden = view.selection === null;
  byId("selection").textContent = `${view.selection?.label} ×`;
  rememberView();
  problemBox.hidden = report.problems.length < 2 || ["", "attention", "late"].includes(filterBox.value);
}

/**
 * Who comes before and after a student in the table, even if the table leaves that student out.
 * @param {Student} student
 * @returns {{previous?: Student, next?: Student, place: string}}
 */
export function neighbours(student) {
  const shown = new Set([...listed, student]);
  const order = inTableOrder(report.students).filter((other) => shown.has(other));
  const at = order.indexOf(student);
  return { previous: order[at - 1], next: order[at + 1], place: `${at + 1} of ${order.length}` };
}

/**
 * Narrows the table to those whose work on a problem is still to be marked, and returns them.
 * @param {number} problem
 */
export function selectUnmarked(problem) {
  view.selection = null;
  filterBox.value = "unmarked";
  problemBox.value = String(problem);
  searchBox.value = "";
  refreshRoster();
  return listed;
}

/**
 * Narrows the table to these students, and goes there.
 * @param {string} label
 * @param {Student[]} students
 */
export function selectStudents(label, students) {
  view.selection = { label, ids: students.map(({ id }) => id) };
  searchBox.value = filterBox.value = "";
  refreshRoster();
  byId("selection").focus({ preventScroll: true });
  byId("students").scrollIntoView();
}

function fillFilters() {
  const seen = new Set(entries.map(({ work }) => work.verdict));
  filterBox.append(
    new Option("Everybody", ""),
    new Option("Needs a person", "attention"),
    ...(report.problems.some(({ rubric }) => rubric.length) ? [new Option("To be marked", "unmarked")] : []),
    new Option("Late", "late"),
    new Option("Not accepted", "failed"),
    ...report.verdicts
      .filter(({ code }) => seen.has(code))
      .map(({ code, words }) => new Option(`${code}: ${words}`, code)),
  );
  problemBox.append(
    new Option("Across all problems", ""),
    ...report.problems.map(({ name }, index) => new Option(`In ${name}`, String(index))),
  );
}

export function drawRoster() {
  const headings = columns.map(({ title, kind = "" }, index) =>
    element(
      "th",
      { class: kind },
      button(
        {},
        () => {
          view.descending = view.sortedBy === index && !view.descending;
          view.sortedBy = index;
          refreshRoster();
        },
        title,
      ),
      // Chromium leaves buttons out when it repeats a header on paper.
      element("span", { class: "on-paper" }, title),
    ),
  );
  byId("roster").append(element("thead", {}, element("tr", {}, headings)), rosterBody);
  byId("roster").style.setProperty("--columns", String(columns.length));
  fillFilters();
  recallView();
  searchBox.addEventListener("input", refreshRoster);
  for (const box of [filterBox, problemBox]) box.addEventListener("change", refreshRoster);
  byId("selection").addEventListener("click", () => {
    view.selection = null;
    refreshRoster();
    filterBox.focus();
  });
  window.addEventListener("beforeprint", () => drawRows(Infinity));
  refreshRoster();
  return report.students.length;
}
