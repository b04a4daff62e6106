// The edits of people's marks: those that the judge has logged, and those made in this browser since. An edit names
// the edits that it replaces, so a cell's value never depends on who saved last.

import { report } from "./data.js";

/**
 * The smallest thing that a marker changes, as in model/mark_edit.hpp. A rubric entry is defined where `student` is
 * empty, and `problem` is empty for the whole hand-in.
 * @typedef {{student: string, problem: string, item: string, file: string, line: number, comment_id: string}} Cell
 */

/** @typedef {{set: boolean, points: string, comment: string}} Value `points` is as it was typed. */

/**
 * An edit of this browser's has no `source`, and `saved` says whether a saved file has it.
 * @typedef {Cell & Value & {work: string, id: string, replaces: string[], time: string, marker?: string,
 *   source?: string, passive?: boolean, saved?: boolean}} Edit
 */

// A browser may give all local files one store.
const editsKey = `judge edits ${JSON.stringify([location.pathname, report.assignment])}`;

/** @type {Value} */
export const noValue = { set: false, points: "", comment: "" };

/** @type {Map<string, Edit[]>} By `cellKey`. */
const loggedEdits = new Map();

/** @type {Map<string, Edit>} By `cellKey`. */
let ownEdits = new Map();

/** @type {Map<string, Map<string, Cell>>} By student, and then by `cellKey`. */
const knownCells = new Map();

/** @type {Map<HTMLElement, () => void>} */
const markWatchers = new Map();

/** False if the browser refuses to keep the edits. */
export let isStorageWorking = true;

/**
 * @param {Partial<Cell>} place
 * @returns {Cell}
 */
export function cellAt({ student = "", problem = "", item = "", file = "", line = 0, comment_id = "" }) {
  return { student, problem, item, file, line, comment_id };
}

/** @param {Cell} cell */
export function cellKey(cell) {
  return JSON.stringify(Object.values(cellAt(cell)));
}

/**
 * It starts with a letter, because a spreadsheet would read `12e34` as a number.
 * @param {string} letter
 * @param {number} bytes
 */
export function randomId(letter, bytes = 6) {
  const digits = [...crypto.getRandomValues(new Uint8Array(bytes))].map((byte) => byte.toString(16).padStart(2, "0"));
  return letter + digits.join("");
}

/** @param {Cell} place */
export function newComment(place) {
  return { ...place, comment_id: randomId("k") };
}

/**
 * A decimal comma is as good as a point. NaN if the text is no number.
 * @param {string} text
 */
export function parsePoints(text) {
  const plain = text.trim().replace("−", "-").replace(",", ".");
  return /^[-+]?(\d+(\.\d{0,2})?|\.\d{1,2})$/.test(plain) ? Number(plain) : NaN;
}

/**
 * @param {Value} a
 * @param {Value} b
 */
export function isSameValue(a, b) {
  const isSamePoints = a.points === b.points || parsePoints(a.points) === parsePoints(b.points);
  return a.set === b.set && isSamePoints && a.comment.trimEnd() === b.comment.trimEnd();
}

/**
 * Every cell of a student's that has ever been edited, oldest first.
 * @param {string} student
 */
export function editedCells(student) {
  return [...(knownCells.get(student)?.values() ?? [])];
}

export function allEditedCells() {
  return [...knownCells.keys()].flatMap(editedCells);
}

/** @param {Cell} cell */
export function ownEditOf(cell) {
  return ownEdits.get(cellKey(cell));
}

export function allOwnEdits() {
  return [...ownEdits.values()];
}

/**
 * Oldest first.
 * @param {Cell} cell
 */
export function historyOf(cell) {
  const own = ownEditOf(cell);
  return [...(loggedEdits.get(cellKey(cell)) ?? []), ...(own ? [own] : [])];
}

/** @param {Edit[]} history */
function unreplaced(history) {
  return history.filter(({ id, passive }) => !passive && !history.some(({ replaces }) => replaces.includes(id)));
}

/**
 * The edits that give a cell its value. This browser's comes last.
 * @param {Cell} cell
 */
export function currentEdits(cell) {
  return unreplaced(historyOf(cell));
}

/**
 * @param {Cell} cell
 * @returns {Value}
 */
export function valueOf(cell) {
  return currentEdits(cell).at(-1) ?? noValue;
}

/** @param {Cell} cell */
export function isConflict(cell) {
  return currentEdits(cell).some((edit) => !isSameValue(edit, valueOf(cell)));
}

/**
 * Calls `update` now, and after every change of a mark for as long as `owner` is in the page.
 * @template {HTMLElement} Owner
 * @param {Owner} owner
 * @param {() => void} update
 */
export function watchEdits(owner, update) {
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

/** @param {Cell} cell */
function noteCell(cell) {
  const cells = knownCells.get(cell.student) ?? new Map();
  knownCells.set(cell.student, cells.set(cellKey(cell), cellAt(cell)));
}

/** @param {Edit} edit */
function isLogged(edit) {
  return loggedEdits.get(cellKey(edit))?.some(({ id }) => id === edit.id) ?? false;
}

/** @param {Edit} edit */
function addLogged(edit) {
  if (!isLogged(edit)) loggedEdits.set(cellKey(edit), [...(loggedEdits.get(cellKey(edit)) ?? []), edit]);
  noteCell(edit);
}

/** @param {Edit} edit */
export function addOwnEdit(edit) {
  ownEdits.set(cellKey(edit), edit);
  noteCell(edit);
}

function loadEdits() {
  const before = allOwnEdits();
  try {
    /** @type {Edit[]} */
    const stored = JSON.parse(localStorage.getItem(editsKey) ?? "null") ?? before;
    ownEdits = new Map();
    stored.filter((edit) => !isLogged(edit)).forEach(addOwnEdit);
  } catch {
    isStorageWorking = false;
  }
  // A tab with a newer report drops the edits that the judge has logged, which this tab must go on showing.
  for (const edit of before.filter(({ saved }) => saved)) {
    const { id = "", replaces = [] } = ownEditOf(edit) ?? {};
    if (![id, ...replaces].includes(edit.id)) addLogged(edit);
  }
}

/**
 * Makes a change to this browser's edits, on top of what its other tabs have done, and keeps it.
 * @param {() => void} change
 */
export function changeEdits(change) {
  if (isStorageWorking) loadEdits();
  change();
  try {
    localStorage.setItem(editsKey, JSON.stringify(allOwnEdits()));
    isStorageWorking = true;
  } catch {
    isStorageWorking = false;
  }
  tellWatchers();
}

/**
 * Replaces all that this page shows in the cell. Call it within `changeEdits`.
 * @param {Cell} cell
 * @param {Value} value
 * @param {string} work
 */
export function editCell(cell, { set, points, comment }, work) {
  const own = ownEditOf(cell);
  const id = own && !own.saved ? own.id : randomId("e");
  const seen = [...(own?.replaces ?? []), ...currentEdits(cell).map((edit) => edit.id)];
  const replaces = [...new Set(seen)].filter((other) => other !== id);
  const edit = { ...cellAt(cell), set, points, comment, work, id, replaces, time: new Date().toISOString() };
  const logged = unreplaced(loggedEdits.get(cellKey(cell)) ?? []);
  const isAsLogged =
    replaces.every((other) => isLogged({ ...edit, id: other })) &&
    logged.every((other) => isSameValue(other, edit)) &&
    (!set || logged.some((other) => other.work === work));
  // Typing and taking it back is no edit, and so cannot conflict with another marker's.
  if (isAsLogged) ownEdits.delete(cellKey(cell));
  else addOwnEdit(edit);
}

export function discardEdits() {
  changeEdits(() => ownEdits.clear());
}

for (const { points = "", comment = "", work = "", ...edit } of report.history) {
  addLogged({ ...edit, ...cellAt(edit), points: String(points), comment, work });
}
changeEdits(() => {});
window.addEventListener("storage", ({ key }) => {
  if (key !== editsKey || !isStorageWorking) return;
  loadEdits();
  tellWatchers();
});
