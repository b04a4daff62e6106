// The table of students by problems.

import { addressed, changeAddress, watchAddress } from "./address.js";
import { plural, report } from "./data.js";
import { button, byId, element } from "./dom.js";
import { columns } from "./roster_columns.js";
import { collator, filterKeys, filterWords, filteredStudents, startFilters } from "./roster_filters.js";

/** @import {Student} from "./data.js" */

const rosterBody = element("tbody", {});

/** Rows are drawn in batches of this many, as they are scrolled to. */
const batchSize = 100;

/** @type {Student[]} */
let listed = [];

function tableSorting() {
  const column = columns.find(({ id }) => id === addressed("sort")) ?? columns[0];
  return { column, way: addressed("order") === "descending" ? "descending" : "ascending" };
}

/** @param {Student[]} students */
function inTableOrder(students) {
  const { column, way } = tableSorting();
  return [...students].sort((first, second) => {
    const [a, b] = (way === "descending" ? [second, first] : [first, second]).map(column.key);
    return typeof a === "number" && typeof b === "number" ? a - b : collator.compare(String(a), String(b));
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
  listed = inTableOrder(filteredStudents());
  rosterBody.replaceChildren();
  drawRows(batchSize);
  byId("roster").parentElement?.scrollTo({ top: 0 });
  const { column, way } = tableSorting();
  byId("roster")
    .querySelectorAll("thead th")
    .forEach((heading, index) => {
      if (columns[index] === column) heading.setAttribute("aria-sort", way);
      else heading.removeAttribute("aria-sort");
    });
  const everybody = plural(report.students.length, "student");
  const count = listed.length === report.students.length ? everybody : `${listed.length} of ${everybody}`;
  const narrowed = filterWords().length ? `, narrowed to: ${filterWords().join("; ")}` : "";
  byId("shown").textContent = count;
  byId("narrowed").textContent = `${count}${narrowed}. Sorted by ${column.title}, ${way}.`;
  byId("selection").hidden = addressed("group") === "";
  byId("selection").textContent = `${addressed("group")} ×`;
}

/**
 * The students in the table's order, with one more if the table leaves that student out.
 * @param {Student} student
 */
export function studentsInTable(student) {
  const shown = new Set([...listed, student]);
  return inTableOrder(report.students.filter((other) => shown.has(other)));
}

/**
 * Narrows the table to those whose work on a problem is still to be marked, and returns them. The section stays
 * chosen while it has such students, as markers often share a class by section.
 * @param {number} problem
 */
export function selectUnmarked(problem) {
  changeAddress({ search: "", show: "unmarked", in: report.problems[problem].id, group: "", id: "" });
  // Marks may have been given since the table was drawn with this very address.
  refreshRoster();
  if (listed.length === 0) changeAddress({ section: "" });
  return listed;
}

/**
 * Narrows the table to these students, and goes there.
 * @param {string} label
 * @param {Student[]} students
 */
export function selectStudents(label, students) {
  changeAddress({ search: "", section: "", show: "", group: label, id: students.map(({ id }) => id), at: "students" });
  byId("selection").focus({ preventScroll: true });
  byId("students").scrollIntoView();
}

/** @param {import("./roster_columns.js").Column} column */
function sortBy(column) {
  const { column: before, way } = tableSorting();
  changeAddress({
    sort: column.id,
    order: before === column && way === "ascending" ? "descending" : "",
    at: "students",
  });
}

/** @param {KeyboardEvent} event */
function searchShortcut(event) {
  const isElsewhere = event.target instanceof Element && event.target.closest("dialog, input, textarea");
  if (event.key !== "/" || event.metaKey || isElsewhere) return;
  event.preventDefault();
  byId("students").scrollIntoView();
  byId("search").focus({ preventScroll: true });
}

export function drawRoster() {
  const headings = columns.map((column) =>
    element(
      "th",
      { class: column.kind ?? "" },
      button({}, () => sortBy(column), column.title),
      // Chromium leaves buttons out when it repeats a header on paper.
      element("span", { class: "on-paper" }, column.title),
    ),
  );
  byId("roster").append(element("thead", {}, element("tr", {}, headings)), rosterBody);
  byId("roster").style.setProperty("--columns", String(columns.length));
  startFilters();
  byId("selection").addEventListener("click", () => {
    changeAddress({ group: "", id: "" });
    byId("filter").focus();
  });
  window.addEventListener("keydown", searchShortcut);
  window.addEventListener("beforeprint", () => drawRows(Infinity));
  watchAddress([...filterKeys, "sort", "order"], refreshRoster);
  return report.students.length;
}
