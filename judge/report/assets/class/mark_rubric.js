// Rubric entries: a marker makes one while marking, applies it with a key, and changes it once for everybody.

import { formatScore, plural, report } from "./data.js";
import { button, element } from "./dom.js";
import { commentBox, errorLine, pointsBox, staleNote, watchedList } from "./mark_boxes.js";
import { cellAt, editedCells, noValue, parsePoints, randomId, valueOf } from "./mark_edits.js";
import { historyPart } from "./mark_history.js";
import { applications, applied, entryOf, entryText, itemAbove, mostPoints, rubricEntries } from "./marks.js";
import { setMarks, textCell, watchMarks } from "./marks.js";

/** @import {Cell, Value} from "./mark_edits.js" */

/** The keys of a problem's entries, from the oldest on, so that a new entry moves no key. */
const entryKeys = "1234567890QWERTYUIO";

/**
 * The random end of the name keeps two markers' new entries apart.
 * @param {Cell} above The cell of a manual test or of `adjust`.
 * @param {string} words
 */
export function newEntry(above, words) {
  const start = (words.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).slice(0, 3).map((word) => word.slice(0, 12));
  return cellAt({ problem: above.problem, item: `${above.item}/${[...start, randomId("", 2)].join("-")}` });
}

/**
 * @param {Cell} entry
 * @param {string} points
 * @param {string} text
 * @returns {[Cell, Value][]}
 */
export function definitionOf(entry, points, text) {
  return [
    [entry, { ...applied, points }],
    [textCell(entry), { ...noValue, set: text !== "", comment: text }],
  ];
}

/** @param {Cell} entry */
function everyApplication(entry) {
  return report.students
    .flatMap(({ id }) => editedCells(id))
    .filter((cell) => cell.item === entry.item && !cell.comment_id && valueOf(cell).set)
    .filter((cell) => entryOf(cell)?.problem === entry.problem);
}

/** @param {Cell} entry */
export function deleteEntry(entry) {
  setMarks([...everyApplication(entry), entry, textCell(entry)].map((cell) => [cell, noValue]));
}

/** @param {Cell} entry */
function entryEditor(entry) {
  const users = () => plural(new Set(everyApplication(entry).map(({ student }) => student)).size, "student");
  const reach = element("small", {});
  const remove = () => confirm(`Take this entry out of the rubric, and away from ${users()}?`) && deleteEntry(entry);
  return element(
    "div",
    { class: "entry-editor" },
    pointsBox(entry, "The entry's points"),
    commentBox(textCell(entry), "What the student reads"),
    errorLine(entry),
    element(
      "p",
      {},
      watchMarks(reach, () => (reach.textContent = `${entry.item}, given to ${users()}. `)),
      button({ class: "link" }, remove, "Delete"),
    ),
    historyPart(() => [entry, textCell(entry)]),
  );
}

/**
 * @param {Cell} entry
 * @param {Cell} cell Where it applies to this student.
 */
function entryRow(entry, cell) {
  const key =
    entryKeys[rubricEntries(cell).findIndex(({ problem, item }) => problem === entry.problem && item === entry.item)];
  const [points, text] = [element("b", {}), element("span", {})];
  const toggle = () => {
    const given = applications(cell);
    setMarks(given.length > 0 ? given.map((one) => [one, noValue]) : [[cell, applied]]);
  };
  const hasKey = Boolean(key && cell.problem);
  const apply = button({ class: "switch entry" }, toggle, hasKey && element("kbd", {}, key), points, text);
  if (hasKey) Object.assign(apply.dataset, { key, first: "" });
  const change = button(
    { class: "link", title: "Change this entry for everybody", "aria-expanded": "false" },
    () => {
      const editor = row.querySelector(".entry-editor");
      change.setAttribute("aria-expanded", String(!editor));
      if (editor) editor.remove();
      else row.appendChild(entryEditor(entry)).querySelector("input")?.select();
    },
    "Edit",
  );
  const row = element(
    "div",
    { class: "entry-row" },
    apply,
    change,
    staleNote(() => applications(cell)),
  );
  return watchMarks(row, () => {
    const number = parsePoints(valueOf(entry).points);
    points.textContent = Number.isNaN(number)
      ? "?"
      : `${number > 0 ? "+" : ""}${formatScore(number).replace("-", "−")}`;
    text.textContent = entryText(entry);
    apply.setAttribute("aria-pressed", String(applications(cell).length > 0));
  });
}

/**
 * A link that opens boxes for a new entry. Enter, or leaving the boxes, makes it and applies it to this student.
 * @param {Cell} above
 */
function entryMaker(above) {
  const points = element("input", { placeholder: "−2", "aria-label": "The new entry's points", autocomplete: "off" });
  const text = element("textarea", { rows: "2", placeholder: "What the student reads", "aria-label": "The new entry" });
  const error = element("p", { class: "error", role: "alert" });
  const boxes = element("div", { class: "entry-editor", hidden: "" }, points, text, error);
  const open = () => {
    [link.hidden, boxes.hidden] = [true, false];
    points.focus();
  };
  const link = button({ class: "link", "data-key": "N" }, open, "New rubric entry");
  const make = () => {
    const [typed, words] = [points.value.trim(), text.value.trimEnd()];
    const most = mostPoints(above);
    const isValid = Math.abs(parsePoints(typed || "0")) <= most;
    error.textContent = isValid ? "" : `Write a number from ${formatScore(-most)} to ${formatScore(most)}.`;
    if (!isValid || (typed && !words)) return;
    points.value = text.value = "";
    link.hidden = false;
    if (boxes.contains(document.activeElement)) link.focus();
    boxes.hidden = true;
    if (!words) return;
    const entry = newEntry(above, words);
    setMarks([...definitionOf(entry, typed || "0", words), [{ ...above, item: entry.item }, applied]]);
  };
  text.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    make();
  });
  boxes.addEventListener("focusout", ({ relatedTarget }) => {
    if (relatedTarget instanceof Node && !boxes.contains(relatedTarget)) make();
  });
  return element("div", {}, link, boxes);
}

/**
 * The entries under a manual test or under `adjust`, for one student.
 * @param {Cell} above
 */
export function rubricPart(above) {
  const all = () => rubricEntries(above);
  const draw = (/** @type {Cell[]} */ entries) =>
    entries
      .map((entry) => ({ entry, cell: { ...above, item: entry.item } }))
      .filter(({ cell }) => itemAbove(cell) === above.item)
      .map(({ entry, cell }) => entryRow(entry, cell));
  return element("div", { class: "entries" }, watchedList(element("div", {}), all, draw), entryMaker(above));
}
