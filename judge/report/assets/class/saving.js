// Writes marks.csv, and guards the edits that it does not hold yet.

import { plural, report } from "./data.js";
import { addressOf, button, element } from "./dom.js";
import { allCellsOf, countEdits, editOf, markError, noteSaved, parsePoints } from "./marks.js";
import { problemId, reportedRows, watchMarks } from "./marks.js";

/**
 * A spreadsheet would run text that starts like a formula. The judge drops the apostrophe when it reads the file.
 * @param {string} text
 */
function csvText(text) {
  const cell = /^[=+\-@]/.test(text) ? `'${text}` : text;
  return /[",;|\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}

/**
 * A comment alone gets a row for each paragraph, so that what two markers' files share is equal in both.
 * @param {import("./marks.js").Cell} cell
 * @returns {import("./marks.js").Mark[]}
 */
function rowsToSave(cell) {
  const mark = editOf(cell)?.mark;
  if (!mark) return reportedRows(cell);
  const points = Number.isNaN(parsePoints(mark.points)) ? mark.points : String(parsePoints(mark.points));
  const comments = cell.item === "" ? mark.comment.split("\n\n") : [mark.comment];
  return comments
    .map((comment) => ({ ...mark, points, comment: comment.trim() }))
    .filter((row) => row.points || row.comment);
}

function marksCsv() {
  const lines = report.students.flatMap(allCellsOf).flatMap((cell) => {
    const place = [cell.student.id, problemId(cell.problem), cell.item].map(csvText);
    return rowsToSave(cell).map(({ points, comment, work }) => [...place, points, csvText(comment), work].join(","));
  });
  // Without a byte order mark, Excel reads the file in the local legacy encoding.
  return `\ufeff${["student,problem,item,points,comment,work", ...lines].join("\r\n")}\r\n`;
}

/** If a mark is wrong, this goes to it and saves nothing, since the judge would refuse the whole file. */
export function saveMarks() {
  const wrong = report.students.flatMap(allCellsOf).find(markError);
  if (wrong) {
    location.hash = addressOf(wrong.student, Math.max(0, wrong.problem));
    alert(`Nothing was saved. ${wrong.student.name}, ${wrong.item}: ${markError(wrong)}`);
    return;
  }
  const href = URL.createObjectURL(new Blob([marksCsv()], { type: "text/csv" }));
  element("a", { href, download: "marks.csv" }).click();
  noteSaved();
}

/** The button shows once there is something to save. */
export function saveButton() {
  const save = button({ class: "action save", title: "Ctrl+S" }, saveMarks);
  return watchMarks(save, () => {
    const { all, unsaved } = countEdits();
    save.hidden = all === 0;
    save.classList.toggle("quiet", unsaved === 0);
    save.replaceChildren("Save marks.csv", element("small", {}, unsaved ? plural(unsaved, "change") : "all saved"));
  });
}

window.addEventListener("beforeunload", (event) => {
  if (countEdits().unsaved > 0) event.preventDefault();
});

window.addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.key !== "s" || countEdits().all === 0) return;
  event.preventDefault();
  saveMarks();
});
