// What has happened to a mark, and the marks that a person must settle: conflicts, and those that no longer fit.

import { plural, report, studentsById } from "./data.js";
import { button, element, people } from "./dom.js";
import { watchedList } from "./mark_boxes.js";
import { currentEdits, historyOf, isConflict, noValue } from "./mark_edits.js";
import { entryOf, entryText, isSlip, itemAbove, markError, problemIndex, setMarks } from "./marks.js";

/** @import {Cell, Edit} from "./mark_edits.js" */

/** @param {Cell} cell */
export function cellName(cell) {
  const place = cell.line ? ` on line ${cell.line}${cell.file && ` of ${cell.file}`}` : "";
  if (!cell.student) return `${cell.comment_id ? "The text" : "The points"} of ${cell.item}`;
  if (cell.comment_id) return `Comment${place || (cell.item && ` on ${cell.item}`)}`;
  const entry = entryOf(cell);
  return `${entry ? `${itemAbove(cell)} “${entryText(entry)}”` : cell.item}${cell.problem ? place : ", for the whole hand-in"}`;
}

/** @param {Edit} edit */
function valueText(edit) {
  if (!edit.set) return element("i", {}, edit.passive ? "withdrawn" : "removed");
  return element("span", { class: "value" }, edit.points || edit.comment || (itemAbove(edit) ? "applied" : "yes"));
}

/** @param {Edit} edit */
function markerText({ marker, source }) {
  return source === undefined ? "you" : marker || source.replace(/^(\.\.\/)+/, "");
}

/**
 * A folded list of the cells' edits, newest first.
 * @param {() => Cell[]} cells
 */
export function historyPart(cells) {
  const edits = () =>
    cells()
      .flatMap(historyOf)
      .sort((a, b) => Number(!a.source) - Number(!b.source) || a.time.localeCompare(b.time))
      .reverse();
  /** @param {Edit} edit */
  const item = (edit) => {
    const time = new Date(edit.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const when = edit.source === undefined ? "not graded yet" : time;
    return element(
      "li",
      {},
      `${cellName(edit)}: `,
      valueText(edit),
      element("small", {}, `${markerText(edit)}, ${when}`),
    );
  };
  const list = watchedList(element("ol", { class: "history" }), edits, (all) =>
    all.length > 0 ? all.map(item) : [element("li", { class: "muted" }, "Nothing has been marked.")],
  );
  return element("details", {}, element("summary", {}, "History"), list);
}

/**
 * @param {Cell} cell
 * @param {boolean} namesStudent
 */
function unsettledRow(cell, namesStudent) {
  const student = studentsById.get(cell.student);
  const problem = problemIndex(cell);
  /** @param {Edit} edit */
  const choice = (edit) =>
    element(
      "p",
      { class: "choice" },
      button({ class: "action quiet" }, () => setMarks([[cell, edit]]), "Keep"),
      element("span", {}, valueText(edit), element("small", {}, markerText(edit))),
    );
  const remove = button({ class: "link" }, () => setMarks([[cell, noValue]]), "Remove it");
  return element(
    "div",
    { class: "note flag unsettled" },
    namesStudent && student ? people([problem < 0 ? { student } : { student, problem }]) : false,
    element(
      "p",
      {},
      element(
        "b",
        {},
        `${namesStudent && problem >= 0 ? `${report.problems[problem].name}, ` : ""}${cellName(cell)}: `,
      ),
      isConflict(cell) ? "the markers disagree." : [`${markError(cell)} `, remove],
    ),
    isConflict(cell) ? currentEdits(cell).map(choice) : [],
  );
}

/**
 * Those of the cells that hold a score until a person settles them. A slip in typing shows beside its box instead.
 * @param {() => Cell[]} cells
 * @param {boolean} namesStudents
 */
export function unsettledList(cells, namesStudents) {
  const unsettled = () =>
    cells()
      .filter((cell) => isConflict(cell) || (markError(cell) !== "" && !isSlip(cell)))
      .map((cell) => ({ cell, values: currentEdits(cell) }));
  return watchedList(element("div", { class: "unsettled-marks" }), unsettled, (all) => {
    const misfits = all.map(({ cell }) => cell).filter((cell) => !isConflict(cell));
    const removeAll = () => setMarks(misfits.map((cell) => [cell, noValue]));
    return [
      ...all.map(({ cell }) => unsettledRow(cell, namesStudents)),
      misfits.length > 1 &&
        button({ class: "link" }, removeAll, `Remove the ${plural(misfits.length, "mark")} that no longer fit`),
    ];
  });
}
