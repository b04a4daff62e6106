// The form beside a student's source: the rubric, comments, and changes to the score.

import { formatScore, plural, report } from "./data.js";
import { byId, element } from "./dom.js";
import { mistakeGroups } from "./grouping.js";
import { commentBox, errorLine, pointsBox, staleNote, switchButton } from "./mark_boxes.js";
import { isStorageWorking, newComment, valueOf } from "./mark_edits.js";
import { isInDoubt } from "./mark_held.js";
import { cellName, historyPart, unsettledList } from "./mark_history.js";
import { lineComments, lineMover, lineOf } from "./mark_lines.js";
import { rubricPart } from "./mark_rubric.js";
import { applications, cellOf, cellsBeside, itemAbove, manualScore, mostPoints, rubricEntries } from "./marks.js";
import { textCell, watchMarks } from "./marks.js";
import { markerBox, saveButton } from "./saving.js";
import { sharedCommentForm } from "./shared_comment.js";

/** @import {Student} from "./data.js" */
/** @import {Cell} from "./mark_edits.js" */

/** @param {Cell} place */
function commentsBeside(place) {
  return cellsBeside(place).filter((cell) => cell.comment_id && valueOf(cell).set);
}

/**
 * @param {Cell} cell
 * @param {string} label
 * @param {string} [description]
 */
function pointsRow(cell, label, description = "") {
  const isChange = ["override", "adjust"].includes(cell.item);
  const box = pointsBox(cell, label);
  const most = cell.item === "adjust" ? "±" : `/ ${formatScore(mostPoints(cell))}`;
  const reasons = commentsBeside(cell).filter(({ item, line }) => item === cell.item && !line);
  if (isChange && reasons.length === 0) reasons.push(newComment(cell));
  const reasonBoxes = reasons.map((reason) => commentBox(reason, "Reason", 1));
  const row = element(
    "div",
    { class: "points-row" },
    element("label", {}, element("span", {}, label), box, element("small", {}, most)),
    element("p", { class: "muted" }, description),
    errorLine(cell),
    reasonBoxes,
    staleNote(() => [cell, ...reasons]),
  );
  return watchMarks(row, () => {
    for (const reason of reasonBoxes) {
      reason.hidden = !reason.value && !(isChange && box.value) && document.activeElement !== reason;
    }
  });
}

/**
 * @param {Student} student
 * @param {number} problem
 */
function manualParts(student, problem) {
  return report.problems[problem].rubric.map(({ name, description }) => {
    const cell = cellOf(student, problem, name);
    const score = element("p", { class: "rubric-total" });
    watchMarks(score, () => {
      const points = manualScore(cell);
      score.textContent = points === null ? "Not marked" : `${formatScore(points)} of ${formatScore(mostPoints(cell))}`;
    });
    return element("div", { class: "manual" }, pointsRow(cell, name, description), rubricPart(cell), score);
  });
}

/**
 * The comments that stand neither beside a line nor under a box for points, and a box for one more.
 * @param {Cell} place
 * @param {string} label
 * @param {HTMLElement} card
 */
function commentsPart(place, label, card) {
  const tests = report.problems.find(({ id }) => id === place.problem)?.rubric.map(({ name }) => name) ?? [];
  const cells = commentsBeside(place).filter((cell) =>
    cell.line ? !place.problem || !lineOf(card, cell) : ![...tests, "override", "adjust"].includes(cell.item),
  );
  const given = cells.map((cell) =>
    element(
      "div",
      {},
      (cell.line > 0 || cell.item !== "") && element("small", {}, cellName(cell)),
      commentBox(cell, cellName(cell)),
      staleNote(() => [cell]),
      cell.line > 0 && place.problem !== "" && lineMover(card, cell),
    ),
  );
  const another = commentBox(newComment(place), cells.length ? "Another comment" : label, cells.length ? 1 : 3);
  return element("div", { class: "comments" }, given, another);
}

/**
 * @param {Student} student
 * @param {number} problem
 */
function heldPart(student, problem) {
  const work = student.work[problem];
  const cell = cellOf(student, problem, "accept");
  if (!isInDoubt({ student, problem, work }) && !valueOf(cell).set) return false;
  const accept = switchButton(
    cell,
    element("kbd", {}, "A"),
    `Accept the tests' score of ${formatScore(work.automatic ?? work.score)}`,
  );
  Object.assign(accept.dataset, { key: "A", first: "" });
  return element("div", { class: "held-part" }, accept, element("small", {}, "Or override it below."));
}

/**
 * @param {string} title
 * @param {boolean} isOpen
 * @param {import("./dom.js").Child[]} parts
 */
function foldedPart(title, isOpen, parts) {
  const part = element("details", {}, element("summary", {}, title), parts);
  part.open = isOpen;
  return part;
}

/**
 * Enter in a box for points goes to the next box.
 * @param {HTMLElement} form
 */
function advanceOnEnter(form) {
  form.addEventListener("keydown", (event) => {
    const isPlainEnter = event.key === "Enter" && !event.ctrlKey && !event.metaKey && !event.defaultPrevented;
    if (!isPlainEnter || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    const boxes = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("input, textarea")]);
    const following = boxes.slice(boxes.indexOf(event.target) + 1).find((box) => !box.closest("[hidden]"));
    following?.focus();
    if (following instanceof HTMLInputElement) following.select();
  });
}

function keysLine() {
  const keys = {
    M: "this form",
    "1–9": "an entry",
    N: "new entry",
    P: "points",
    C: "comment",
    L: "line",
    Esc: "leave a box",
    "Ctrl+Enter": "next student",
    "Ctrl+S": "save",
  };
  const hints = Object.entries(keys).map(([key, use]) => element("span", {}, element("kbd", {}, key), ` ${use}`));
  return element("p", { class: "keys" }, hints);
}

/**
 * @param {Student} student
 * @param {number} problem
 * @param {HTMLElement} card Holds the student's sources.
 */
export function markForm(student, problem, card) {
  const [own, whole] = [cellOf(student, problem, ""), cellOf(student, -1, "")];
  const [override, adjust] = ["override", "adjust"].map((item) => ({ ...own, item }));
  const cells = () => [...cellsBeside(own), ...cellsBeside(whole)];
  const entries = () => rubricEntries(own).filter(({ item }) => applications({ ...own, item }).length > 0);
  const group = mistakeGroups.find((members) => members.some(({ work }) => work === student.work[problem])) ?? [];
  const held = heldPart(student, problem);
  const isAdjusted = [override, adjust].some((cell) => valueOf(cell).set);
  const hasAdjustEntries = rubricEntries(own).some((entry) => itemAbove(entry) === "adjust");
  const comments = commentsPart(own, "Comment for the student", card);
  const storageWarning = element("p", { class: "error" }, "This browser keeps no edits. Save before you leave.");
  const form = element(
    "aside",
    { id: "marks", "aria-label": "Marks", tabindex: "-1" },
    element("h3", {}, `Marks for ${report.problems[problem].name}`),
    unsettledList(() => [...cells(), ...entries().flatMap((entry) => [entry, textCell(entry)])], false),
    held,
    manualParts(student, problem),
    comments,
    lineComments(card, own),
    group.length > 1 &&
      foldedPart(`Same mistake: ${plural(group.length, "student")}`, false, [sharedCommentForm(group)]),
    foldedPart("Change this problem's score", Boolean(held) || isAdjusted || hasAdjustEntries, [
      pointsRow(override, "Override"),
      pointsRow(adjust, "Adjust by"),
      rubricPart(adjust),
    ]),
    foldedPart(
      "The whole hand-in",
      cellsBeside(whole).some((cell) => valueOf(cell).set),
      [
        pointsRow({ ...whole, item: "override" }, "Override the final score"),
        pointsRow({ ...whole, item: "adjust" }, "Adjust it by"),
        rubricPart({ ...whole, item: "adjust" }),
        commentsPart(whole, "Comment on the whole hand-in", card),
        switchButton({ ...whole, item: "excused" }, "Excuse from this assignment"),
      ],
    ),
    historyPart(cells),
    watchMarks(storageWarning, () => (storageWarning.hidden = isStorageWorking)),
    markerBox(),
    saveButton(),
    keysLine(),
  );
  form.querySelector(".points-row input")?.setAttribute("data-key", "P");
  comments.querySelector(":scope > textarea")?.setAttribute("data-key", "C");
  // An entry under `adjust` must not take the keyboard from a manual test's points.
  for (const entry of form.querySelectorAll("details [data-first]")) entry.removeAttribute("data-first");
  advanceOnEnter(form);
  return form;
}

// A key presses the form's button, or enters its box, that names the key. Escape leaves a box, so that keys work again.
byId("detail").addEventListener("keydown", (event) => {
  const form = document.getElementById("marks");
  if (!form || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (event.target instanceof Element && event.target.matches("input, textarea, select")) {
    if (event.key !== "Escape") return;
    form.focus({ preventScroll: true });
  } else {
    const controls = /** @type {HTMLElement[]} */ ([...form.querySelectorAll("[data-key]")]);
    const control = controls.find(({ dataset }) => dataset.key === event.key.toUpperCase());
    if (!control) return;
    control.closest("details")?.setAttribute("open", "");
    control.focus();
    if (control instanceof HTMLButtonElement) control.click();
    if (control instanceof HTMLInputElement) control.select();
  }
  event.preventDefault();
});
