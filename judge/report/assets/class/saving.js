// Writes this browser's edits to a file for the judge, and guards those that no file holds yet.

import { plural, studentsById } from "./data.js";
import { button, element } from "./dom.js";
import { allOwnEdits, changeEdits, isStorageWorking, parsePoints, randomId } from "./mark_edits.js";
import { cellName } from "./mark_history.js";
import { countEdits, isSlip, markError, watchMarks } from "./marks.js";

const markerKey = "judge marker";
let markerName = isStorageWorking ? (localStorage.getItem(markerKey) ?? "") : "";

/**
 * A spreadsheet would run text that starts like a formula. The judge drops the apostrophe when it reads the file.
 * @param {string} text
 */
function csvText(text) {
  const cell = /^['\s]*[=+\-@]/.test(text) ? `'${text}` : text;
  return /[",;|\s]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}

function editsCsv() {
  const header = "student,problem,item,points,comment,work,file,line,marker,removed,comment_id,edit,replaces,save";
  const save = randomId("s");
  const rows = allOwnEdits()
    .filter(({ points }) => !points || !Number.isNaN(parsePoints(points)))
    .map((edit) => [
      ...[edit.student, edit.problem, edit.item].map(csvText),
      edit.points && String(parsePoints(edit.points)),
      ...[edit.comment.trimEnd(), edit.work, edit.file, String(edit.line || ""), markerName].map(csvText),
      ...[edit.set ? "" : "yes", edit.comment_id, edit.id, edit.replaces.join(" "), save].map(csvText),
    ]);
  // Without a byte order mark, Excel reads the file in the local legacy encoding.
  return `\ufeff${[header, ...rows.map((row) => row.join(","))].join("\r\n")}\r\n`;
}

/** Each save has a name of its own, so that it replaces neither marks.csv nor another marker's file. */
function savedFileName() {
  const name = markerName.toLowerCase().match(/[\p{L}\d]+/gu) ?? [randomId("", 2)];
  const time = new Date().toLocaleString("sv").replace(/[-:]/g, "").replace(" ", "-");
  return `marks-${name.join("-")}-${time}.csv`;
}

/** If typed points are wrong, this says where and saves nothing. A mark that no longer fits is kept for the judge. */
function saveMarks() {
  const wrong = allOwnEdits().find(isSlip);
  if (wrong) {
    const who = studentsById.get(wrong.student)?.name ?? "The rubric";
    const place = [who, wrong.problem, cellName(wrong)].filter(Boolean).join(", ");
    alert(`Nothing was saved. ${place}: ${markError(wrong)}`);
    return;
  }
  changeEdits(() => {
    const href = URL.createObjectURL(new Blob([editsCsv()], { type: "text/csv" }));
    element("a", { href, download: savedFileName() }).click();
    for (const edit of allOwnEdits()) edit.saved = true;
  });
}

/** The name goes into the marks' history, and no student sees it. */
export function markerBox() {
  const box = element("input", { autocomplete: "name", value: markerName });
  box.addEventListener("input", () => {
    markerName = box.value.trim();
    if (isStorageWorking) localStorage.setItem(markerKey, markerName);
  });
  box.addEventListener("focus", () => (box.value = markerName));
  return element("label", { class: "marker" }, "Your name, for the other markers", box);
}

/** The button shows once there is something to save. */
export function saveButton() {
  const save = button({ class: "action save", title: "Ctrl+S" }, saveMarks);
  return watchMarks(save, () => {
    const { all, unsaved } = countEdits();
    save.hidden = all === 0;
    save.classList.toggle("quiet", unsaved === 0);
    save.replaceChildren("Save marks", element("small", {}, unsaved ? plural(unsaved, "change") : "all saved"));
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
