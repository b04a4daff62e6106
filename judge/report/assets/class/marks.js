// People's marks: the rows of marks.csv that the report was made with, and the edits made since in this browser.

import { formatScore, report, storageName, studentsById } from "./data.js";

/** @import {Student} from "./data.js" */

/**
 * The place of one mark. `problem` is an index, or -1 for the whole hand-in. An empty `item` is a comment alone.
 * @typedef {{student: Student, problem: number, item: string}} Cell
 */

/** @typedef {{points: string, comment: string, work: string}} Mark */

/**
 * `replaces` is the report's mark when the edit was made, and `saved` says whether a saved file has the edit.
 * @typedef {{mark: Mark, replaces: Mark, saved: boolean}} Edit
 */

const editsKey = `judge marks ${storageName}`;

/** @type {Record<string, Edit>} By `cellKey`. */
let edits = {};

/** @type {Record<string, Edit>} Kept for students or items that an earlier report had, in case they return. */
const strayEdits = {};

/** @type {Map<HTMLElement, () => void>} */
const markWatchers = new Map();

/** False if the browser refuses to keep the edits. */
export let isStorageWorking = true;

/** @param {number} problem */
export function problemId(problem) {
  return report.problems[problem]?.id ?? "";
}

/** @param {Cell} cell */
function cellKey({ student, problem, item }) {
  return JSON.stringify([student.id, problemId(problem), item]);
}

/**
 * The version of the work that this report shows.
 * @param {Cell} cell
 */
function currentWork({ student, problem }) {
  return (student.work[problem] ?? student).version;
}

/**
 * Every place where a student can have a mark for a problem.
 * @param {Student} student
 * @param {number} problem
 * @returns {Cell[]}
 */
export function cellsOf(student, problem) {
  const rubric = report.problems[problem]?.rubric.map(({ name }) => name) ?? [];
  return [...rubric, "override", "adjust", ""].map((item) => ({ student, problem, item }));
}

/** @param {Student} student */
export function allCellsOf(student) {
  return [...report.problems.keys(), -1].flatMap((problem) => cellsOf(student, problem));
}

/** @param {Cell} cell */
export function reportedRows({ student, problem, item }) {
  return student.marks.filter((row) => row.problem === problemId(problem) && row.item === item);
}

/**
 * @param {Cell} cell
 * @returns {Mark}
 */
function reportedMark(cell) {
  const found = reportedRows(cell);
  const { points = "", work = "" } = found.find((row) => row.points !== "") ?? found[0] ?? {};
  return { points, comment: found.flatMap(({ comment }) => comment || []).join("\n\n"), work };
}

/**
 * A decimal comma is as good as a point. NaN if the text is no number.
 * @param {string} text
 */
export function parsePoints(text) {
  return /^[-+]?(\d+([.,]\d{0,2})?|[.,]\d{1,2})$/.test(text.trim()) ? Number(text.replace(",", ".")) : NaN;
}

/**
 * @param {Mark} a
 * @param {Mark} b
 */
function isSameMark(a, b) {
  const isSamePoints = a.points === b.points || parsePoints(a.points) === parsePoints(b.points);
  return isSamePoints && a.comment.trim() === b.comment.trim() && (a.points === "" || a.work === b.work);
}

/** @param {Cell} cell */
export function editOf(cell) {
  return /** @type {Edit | undefined} */ (edits[cellKey(cell)]);
}

/** @param {Cell} cell */
export function markOf(cell) {
  return editOf(cell)?.mark ?? reportedMark(cell);
}

/**
 * The most points that a cell takes.
 * @param {Cell} cell
 */
export function mostPoints({ student, problem, item }) {
  const { rubric, max } = report.problems[problem] ?? { rubric: [], max: student.max };
  return rubric.find(({ name }) => name === item)?.max ?? max;
}

/**
 * Why the judge would refuse what was typed; empty if it would not.
 * @param {Cell} cell
 */
export function markError(cell) {
  const { points: typed = "", comment = "" } = editOf(cell)?.mark ?? {};
  const needsPoints = ["override", "adjust"].includes(cell.item);
  if (typed === "" && needsPoints && comment.trim()) return "Give the points, or clear the reason.";
  // After whole points, the judge takes a number for the rest of a decimal that a comma has split.
  if (typed !== "" && /^\d+$/.test(comment.trim())) return "Write the comment in words.";
  if (typed === "" || typed === reportedMark(cell).points) return "";
  const [points, most] = [parsePoints(typed), mostPoints(cell)];
  const least = cell.item === "adjust" ? -most : 0;
  if (Number.isNaN(points)) return "Write a number, with at most two decimals.";
  return points >= least && points <= most ? "" : `Write a number from ${formatScore(least)} to ${formatScore(most)}.`;
}

/**
 * Whether the points were given to an earlier version of the work.
 * @param {Cell} cell
 */
export function isStale(cell) {
  const { points, work } = markOf(cell);
  return points !== "" && work !== "" && work !== currentWork(cell);
}

/**
 * @param {Student} student
 * @param {number} problem
 */
export function isUnmarked(student, problem) {
  /** @type {(at: number, item: string) => boolean} */
  const isMissing = (at, item) => {
    const cell = { student, problem: at, item };
    return markOf(cell).points === "" || markError(cell) !== "";
  };
  return (
    student.work[problem].score === null &&
    report.problems[problem].rubric.some(({ name }) => isMissing(problem, name)) &&
    isMissing(problem, "override") &&
    isMissing(-1, "override")
  );
}

/**
 * @param {Student} student
 * @param {number} problem
 */
export function isEdited(student, problem) {
  return cellsOf(student, problem).some(editOf);
}

export function countEdits() {
  const all = Object.values(edits);
  return { all: all.length, unsaved: all.filter(({ saved }) => !saved).length };
}

/**
 * Calls `update` now, and after every change of a mark for as long as `owner` is in the page.
 * @template {HTMLElement} Owner
 * @param {Owner} owner
 * @param {() => void} update
 */
export function watchMarks(owner, update) {
  markWatchers.set(owner, update);
  update();
  return owner;
}

function tellWatchers() {
  for (const [owner, update] of markWatchers) {
    if (owner.isConnected) update();
    else markWatchers.delete(owner);
  }
}

function storeEdits() {
  try {
    localStorage.setItem(editsKey, JSON.stringify({ edits, strayEdits }));
    isStorageWorking = true;
  } catch {
    isStorageWorking = false;
  }
  tellWatchers();
}

/**
 * New points are for the work that this report shows.
 * @param {Cell[]} cells
 * @param {(mark: Mark) => Partial<Mark>} change
 */
export function changeMarks(cells, change) {
  for (const cell of cells) {
    const [before, replaces] = [markOf(cell), reportedMark(cell)];
    const changed = change(before);
    const work = "points" in changed || before.points === "" ? currentWork(cell) : before.work;
    edits[cellKey(cell)] = { mark: { ...before, ...changed, work }, replaces, saved: false };
  }
  storeEdits();
}

export function noteSaved() {
  for (const edit of Object.values(edits)) edit.saved = true;
  storeEdits();
}

export function discardEdits() {
  edits = {};
  storeEdits();
}

/** Leaves out the edits that the report has taken in, and saved ones that a later marks.csv has replaced. */
function loadEdits() {
  try {
    const stored = JSON.parse(localStorage.getItem(editsKey) ?? "{}");
    edits = { ...stored.strayEdits, ...stored.edits };
  } catch {
    isStorageWorking = false;
  }
  for (const [key, { mark, replaces, saved }] of Object.entries(edits)) {
    const student = studentsById.get(JSON.parse(key)[0]);
    const cell = student && allCellsOf(student).find((one) => cellKey(one) === key);
    const reported = cell && reportedMark(cell);
    if (!reported) strayEdits[key] = edits[key];
    if (!reported || isSameMark(reported, mark) || (saved && !isSameMark(reported, replaces))) delete edits[key];
  }
}

loadEdits();
// Writing back at once keeps an edit that was taken in from returning when its row is later removed.
storeEdits();
// Another tab with the same report must not overwrite this one's edits.
window.addEventListener("storage", ({ key, newValue }) => {
  if (key !== editsKey || newValue === null) return;
  edits = JSON.parse(newValue).edits;
  tellWatchers();
});
