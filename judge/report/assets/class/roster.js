// The table of students by problems.

import { studentsOfConcern } from "./attention.js";
import { entries, formatScore, plural, report } from "./data.js";
import { addressOf, badge, button, byId, element } from "./dom.js";

/** @typedef {import("./data.js").Student} RosterStudent */

/**
 * @typedef {object} Column
 * @property {string} title
 * @property {(student: RosterStudent) => string | number} key What it sorts by.
 * @property {(student: RosterStudent) => import("./dom.js").Child[]} cell
 * @property {boolean} [isNumber]
 */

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
  /** @type {Set<RosterStudent> | null} Chosen in a chart. */
  selection: null,
  /** @type {RosterStudent[]} */
  students: [],
};

/**
 * @param {string} title
 * @param {"raw" | "penalty" | "score"} field
 * @returns {Column}
 */
function scoreColumn(title, field) {
  /** @param {number | null} value */
  const draw = (value) => {
    if (value === null) return field === "score" && element("span", { class: "unknown" }, "unknown");
    if (field === "penalty") return value > 0 && `−${formatScore(value)}`;
    return field === "score" ? element("b", {}, formatScore(value)) : formatScore(value);
  };
  return { title, isNumber: true, key: (student) => student[field] ?? -1, cell: (student) => [draw(student[field])] };
}

/**
 * @param {import("./data.js").Problem} problem
 * @param {number} index
 * @returns {Column}
 */
function problemColumn({ name, weight }, index) {
  return {
    title: weight === 1 ? name : `${name} ×${weight}`,
    key: ({ work }) => (work[index].verdict === "MISSING" ? -0.5 : (work[index].score ?? -1)),
    cell: (student) => {
      const { verdict, score } = student.work[index];
      return [
        element("a", { href: addressOf(student, index) }, badge(verdict), verdict !== "MISSING" && formatScore(score)),
      ];
    },
  };
}

/** @returns {Column[]} */
function chooseColumns() {
  /** @type {Column} */
  const name = {
    title: "Student",
    key: (student) => student.name,
    cell: (student) => [
      element("a", { href: addressOf(student) }, student.name),
      student.id !== student.name && element("small", {}, ` ${student.id}`),
      student.late && element("span", { class: "tag", title: student.handedIn }, "late"),
    ],
  };
  /** @type {Column} */
  const section = { title: "Section", key: (student) => student.section, cell: (student) => [student.section] };
  return [
    name,
    ...(report.students.some((student) => student.section) ? [section] : []),
    ...report.problems.map(problemColumn),
    ...(report.students.some(({ penalty }) => penalty)
      ? [scoreColumn("Raw", "raw"), scoreColumn("Penalty", "penalty")]
      : []),
    scoreColumn("Score", "score"),
  ];
}

const columns = chooseColumns();

/**
 * Without case or accents.
 * @param {string} text
 */
function folded(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

/** @param {RosterStudent} student */
function passesFilter(student) {
  const work = problemBox.value === "" ? student.work : [student.work[Number(problemBox.value)]];
  switch (filterBox.value) {
    case "":
      return true;
    case "attention":
      return studentsOfConcern.has(student);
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

function chosenStudents() {
  const words = folded(searchBox.value).split(/\s+/);
  const { key } = columns[view.sortedBy];
  return report.students
    .filter((student) => {
      const text = folded(`${student.name} ${student.id} ${student.section}`);
      return (
        words.every((word) => text.includes(word)) && passesFilter(student) && (view.selection?.has(student) ?? true)
      );
    })
    .sort((first, second) => {
      const [a, b] = view.descending ? [key(second), key(first)] : [key(first), key(second)];
      return typeof a === "number" && typeof b === "number" ? a - b : collator.compare(String(a), String(b));
    });
}

const lastRowWatcher = new IntersectionObserver(
  (seen) => seen.some((row) => row.isIntersecting) && drawRows(batchSize),
);

/** @param {number} count How many to add. */
function drawRows(count) {
  const drawn = rosterBody.rows.length;
  for (const student of view.students.slice(drawn, drawn + count)) {
    rosterBody.append(
      element(
        "tr",
        {},
        columns.map(({ cell, isNumber }, index) =>
          element(index === 0 ? "th" : "td", isNumber ? { class: "number" } : {}, cell(student)),
        ),
      ),
    );
  }
  lastRowWatcher.disconnect();
  if (rosterBody.rows.length < view.students.length)
    lastRowWatcher.observe(rosterBody.rows[rosterBody.rows.length - 10]);
}

function refreshRoster() {
  view.students = chosenStudents();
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
  byId("shown").textContent =
    view.students.length === report.students.length ? everybody : `${view.students.length} of ${everybody}`;
  byId("selection").hidden = view.selection === null;
  problemBox.hidden = report.problems.length < 2 || ["", "attention", "late"].includes(filterBox.value);
}

/** In the table's order. */
export function shownStudents() {
  return view.students;
}

/**
 * Narrows the table to these students, and goes there.
 * @param {string} label
 * @param {RosterStudent[]} students
 */
export function selectStudents(label, students) {
  view.selection = new Set(students);
  searchBox.value = filterBox.value = "";
  byId("selection").textContent = `${label} ×`;
  refreshRoster();
  byId("students").scrollIntoView();
}

function fillFilters() {
  const seen = new Set(entries.map(({ work }) => work.verdict));
  filterBox.append(
    new Option("Everybody", ""),
    new Option("Needs a person", "attention"),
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
  const headings = columns.map(({ title, isNumber }, index) =>
    element(
      "th",
      isNumber ? { class: "number" } : {},
      button(
        {},
        () => {
          view.descending = view.sortedBy === index && !view.descending;
          view.sortedBy = index;
          refreshRoster();
        },
        title,
      ),
    ),
  );
  byId("roster").append(element("thead", {}, element("tr", {}, headings)), rosterBody);
  fillFilters();
  searchBox.addEventListener("input", refreshRoster);
  for (const box of [filterBox, problemBox]) box.addEventListener("change", refreshRoster);
  byId("selection").addEventListener("click", () => {
    view.selection = null;
    refreshRoster();
  });
  window.addEventListener("beforeprint", () => drawRows(Infinity));
  refreshRoster();
  return report.students.length;
}
