// What the edits mean: each student's marks, the rubric, and the marks that the judge would refuse.

import { formatScore, report, studentsById } from "./data.js";
import { allOwnEdits, cellAt, changeEdits, currentEdits, editCell, editedCells, noValue } from "./mark_edits.js";
import { ownEditOf, parsePoints, valueOf, watchEdits } from "./mark_edits.js";

/** @import {Student} from "./data.js" */
/** @import {Cell, Value} from "./mark_edits.js" */

export const watchMarks = watchEdits;

/** @type {Value} */
export const applied = { ...noValue, set: true };

/**
 * @param {Student} student
 * @param {number} problem An index, or -1 for the whole hand-in.
 * @param {string} item
 */
export function cellOf(student, problem, item) {
  return cellAt({ student: student.id, problem: report.problems[problem]?.id ?? "", item });
}

/** @param {Cell} cell */
export function problemIndex({ problem }) {
  return report.problems.findIndex(({ id }) => id === problem);
}

/**
 * The cells that have been edited at the student and the problem of `place`.
 * @param {Cell} place
 */
export function cellsBeside(place) {
  return editedCells(place.student).filter(({ problem }) => problem === place.problem);
}

/**
 * The version of the work that this report shows.
 * @param {Cell} cell
 */
function shownWork(cell) {
  const student = studentsById.get(cell.student);
  return student ? (student.work[problemIndex(cell)] ?? student).version : "";
}

/** @param {[Cell, Value][]} changes */
export function setMarks(changes) {
  changeEdits(() => changes.forEach(([cell, value]) => editCell(cell, value, shownWork(cell))));
}

/**
 * Whether the mark was given to an earlier version of the work.
 * @param {Cell} cell
 */
export function isStale(cell) {
  const isOld = currentEdits(cell).every(({ work }) => work !== "" && work !== shownWork(cell));
  return valueOf(cell).set && cell.item !== "excused" && isOld;
}

/**
 * @param {Cell} cell
 * @param {string} [item]
 */
function manualTest(cell, item = cell.item) {
  return report.problems[problemIndex(cell)]?.rubric.find(({ name }) => name === item);
}

/**
 * `Style` for the rubric entry `Style/names`; empty if the cell's item is no entry.
 * @param {Cell} cell
 */
export function itemAbove(cell) {
  return manualTest(cell) ? "" : cell.item.slice(0, Math.max(0, cell.item.lastIndexOf("/")));
}

/**
 * The cells with the points of the entries that can be applied at `place`, oldest first.
 * @param {Cell} place
 */
export function rubricEntries(place) {
  return editedCells("").filter(
    (entry) => !entry.comment_id && [place.problem, ""].includes(entry.problem) && valueOf(entry).set,
  );
}

/**
 * The entry that a student's cell applies, unless the rubric has lost it.
 * @param {Cell} cell
 */
export function entryOf(cell) {
  const fitting = rubricEntries(cell).filter(({ item }) => item === cell.item);
  return fitting.find(({ problem }) => problem === cell.problem) ?? fitting.at(0);
}

/** @param {Cell} entry */
export function textCell(entry) {
  return { ...entry, comment_id: "text" };
}

/** @param {Cell} entry */
export function entryText(entry) {
  return valueOf(textCell(entry)).comment || entry.item.slice(entry.item.lastIndexOf("/") + 1);
}

/**
 * The cells by which an entry applies to one student. There are several if it stands beside several lines.
 * @param {Cell} cell
 */
export function applications(cell) {
  return cellsBeside(cell).filter((one) => one.item === cell.item && !one.comment_id && valueOf(one).set);
}

/**
 * The most points that a cell takes.
 * @param {Cell} cell
 */
export function mostPoints(cell) {
  const whole = report.problems[problemIndex(cell)]?.max ?? report.students[0]?.max ?? 0;
  return manualTest(cell, itemAbove(cell) || cell.item)?.max ?? whole;
}

/**
 * What a manual test scores with its entries; null while it is unmarked.
 * @param {Cell} cell
 */
export function manualScore(cell) {
  const entries = rubricEntries(cell).filter(
    ({ item }) => itemAbove({ ...cell, item }) === cell.item && applications({ ...cell, item }).length > 0,
  );
  const stated = valueOf(cell);
  if (markError(cell) || (!stated.set && entries.length === 0)) return null;
  const start = stated.set ? parsePoints(stated.points) : mostPoints(cell);
  const sum = entries.reduce((total, entry) => total + (parsePoints(valueOf(entry).points) || 0), start);
  return Math.max(0, Math.min(mostPoints(cell), sum));
}

/**
 * Why the cell's item is gone; empty if it is not.
 * @param {Cell} cell
 */
function missingItem(cell) {
  const item = itemAbove(cell) || cell.item;
  if (!["override", "adjust", "accept", "excused"].includes(item) && !manualTest(cell, item)) {
    return "The problem no longer has this test.";
  }
  return itemAbove(cell) && cell.student && !entryOf(cell) ? "The rubric no longer has this entry." : "";
}

/**
 * Why the judge would not count the cell's points; empty if it would.
 * @param {Cell} cell
 */
export function markError(cell) {
  const { set, points } = valueOf(cell);
  if (cell.comment_id || (cell.problem && problemIndex(cell) < 0)) return "";
  if (!set) {
    const hasReason = cellsBeside(cell).some((one) => one.item === cell.item && valueOf(one).comment);
    const needsPoints = ["override", "adjust"].includes(cell.item) && ownEditOf(cell);
    return needsPoints && hasReason ? "Give the points, or clear the reason." : "";
  }
  if (missingItem(cell) || (cell.student && !points)) return missingItem(cell);
  const [number, most] = [parsePoints(points), mostPoints(cell)];
  const least = itemAbove(cell) || cell.item === "adjust" ? -most : 0;
  if (Number.isNaN(number)) return "Write a number, with at most two decimals.";
  return number >= least && number <= most ? "" : `Write a number from ${formatScore(least)} to ${formatScore(most)}.`;
}

/**
 * Whether this browser's marker typed something wrong, in a box that is still there to mend it in.
 * @param {Cell} cell
 */
export function isSlip(cell) {
  const hasBox = !missingItem(cell) && (!cell.student || studentsById.has(cell.student));
  return Boolean(ownEditOf(cell)) && hasBox && markError(cell) !== "";
}

/**
 * @param {Student} student
 * @param {number} problem
 */
export function isUnmarked(student, problem) {
  /** @type {(at: number, item: string) => boolean} */
  const isMissing = (at, item) =>
    !valueOf(cellOf(student, at, item)).set || markError(cellOf(student, at, item)) !== "";
  return (
    student.work[problem].score === null &&
    !student.excused &&
    report.problems[problem].rubric.some(({ name }) => manualScore(cellOf(student, problem, name)) === null) &&
    isMissing(problem, "override") &&
    isMissing(-1, "override") &&
    isMissing(-1, "excused")
  );
}

/**
 * @param {Student} student
 * @param {number} problem
 */
export function isEdited(student, problem) {
  return cellsBeside(cellOf(student, problem, "")).some(ownEditOf);
}

/**
 * @param {Student} student
 * @param {number} problem
 */
export function isOverridden(student, problem) {
  return valueOf(cellOf(student, problem, "override")).set;
}

export function countEdits() {
  const all = allOwnEdits();
  return { all: all.length, unsaved: all.filter(({ saved }) => !saved).length };
}
