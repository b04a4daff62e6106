// The form beside a student's source: rubric points, a comment, and changes to the score.

import { formatScore, plural, report } from "./data.js";
import { button, element } from "./dom.js";
import { mistakeGroups } from "./grouping.js";
import { cellsOf, changeMarks, isStale, isStorageWorking, markError, markOf } from "./marks.js";
import { mostPoints, parsePoints, watchMarks } from "./marks.js";
import { saveButton } from "./saving.js";
import { sharedCommentForm } from "./shared_comment.js";

/**
 * Keeps a box and one part of a mark equal.
 * @template {HTMLInputElement | HTMLTextAreaElement} Box
 * @param {Box} box
 * @param {import("./marks.js").Cell} cell
 * @param {"points" | "comment"} part
 */
function bound(box, cell, part) {
  const typed = () => (part === "points" ? box.value.trim() : box.value);
  box.autocomplete = "off";
  box.addEventListener("input", () => changeMarks([cell], () => ({ [part]: typed() })));
  return watchMarks(box, () => {
    if (typed() !== markOf(cell)[part]) box.value = markOf(cell)[part];
  });
}

/**
 * @param {import("./marks.js").Cell} cell
 * @param {string} label
 * @param {string} [description]
 */
function pointsRow(cell, label, description = "") {
  const isChange = ["override", "adjust"].includes(cell.item);
  // A phone's keypad for decimals may have no minus sign.
  const box = bound(element("input", { inputmode: cell.item === "adjust" ? "text" : "decimal" }), cell, "points");
  const most = cell.item === "adjust" ? "±" : `/ ${formatScore(mostPoints(cell))}`;
  const reason = element("textarea", { rows: "1", placeholder: "Reason", "aria-label": `Comment on ${label}` });
  const error = element("p", { class: "error", role: "alert" });
  const stale = element(
    "p",
    { class: "note flag" },
    "The work has changed since this was given. ",
    button(
      { class: "link" },
      () => {
        changeMarks([cell], ({ points }) => ({ points }));
        box.focus();
      },
      "It still holds",
    ),
  );
  const row = element(
    "div",
    { class: "points-row" },
    element("label", {}, element("span", {}, label), box, element("small", {}, most)),
    element("p", { class: "muted" }, description),
    error,
    bound(reason, cell, "comment"),
    stale,
  );
  return watchMarks(row, () => {
    const { points, comment } = markOf(cell);
    error.textContent = markError(cell);
    box.setAttribute("aria-invalid", String(error.textContent !== ""));
    reason.hidden = !comment && !(isChange && points) && document.activeElement !== reason;
    stale.hidden = !isStale(cell);
  });
}

/**
 * @param {import("./marks.js").Cell} cell
 * @param {string} label
 */
function commentRow(cell, label) {
  return element("label", {}, label, bound(element("textarea", { rows: "4" }), cell, "comment"));
}

/**
 * @param {import("./data.js").Student} student
 * @param {number} problem
 */
function rubricRows(student, problem) {
  const { rubric } = report.problems[problem];
  const cells = cellsOf(student, problem).slice(0, rubric.length);
  const total = element("p", { class: "rubric-total" });
  watchMarks(total, () => {
    const given = cells.reduce((sum, cell) => sum + (markError(cell) ? 0 : parsePoints(markOf(cell).points) || 0), 0);
    const most = rubric.reduce((sum, { max }) => sum + max, 0);
    total.textContent = rubric.length > 1 ? `${formatScore(given)} of ${formatScore(most)}` : "";
  });
  return [...rubric.map(({ name, description }, index) => pointsRow(cells[index], name, description)), total];
}

/**
 * A folded part of the form, which starts open if it holds a mark.
 * @param {string} title
 * @param {import("./marks.js").Cell[]} cells
 * @param {HTMLElement[]} parts
 */
function foldedPart(title, cells, parts) {
  const part = element("details", {}, element("summary", {}, title), parts);
  part.open = cells.map(markOf).some(({ points, comment }) => points || comment);
  return part;
}

/**
 * Enter in a box for points goes to the next box.
 * @param {HTMLElement} form
 */
function advanceOnEnter(form) {
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.ctrlKey || event.metaKey || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    const boxes = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("input, textarea:not([hidden])")]);
    const following = boxes[boxes.indexOf(event.target) + 1];
    following?.focus();
    if (following instanceof HTMLInputElement) following.select();
  });
}

/**
 * @param {import("./data.js").Student} student
 * @param {number} problem
 */
export function markForm(student, problem) {
  const [override, adjust, comment] = cellsOf(student, problem).slice(-3);
  const whole = cellsOf(student, -1);
  const group = mistakeGroups.find((members) => members.some(({ work }) => work === student.work[problem])) ?? [];
  const storageWarning = element("p", { class: "error" }, "This browser keeps no edits. Save before you leave.");
  /** @param {string} name */
  const key = (name) => element("kbd", {}, name);
  const form = element(
    "aside",
    { id: "marks", "aria-label": "Marks" },
    element("h3", {}, `Marks for ${report.problems[problem].name}`),
    rubricRows(student, problem),
    commentRow(comment, "Comment for the student"),
    group.length > 1 && foldedPart(`Same mistake: ${plural(group.length, "student")}`, [], [sharedCommentForm(group)]),
    foldedPart(
      "Change this problem's score",
      [override, adjust],
      [pointsRow(override, "Override"), pointsRow(adjust, "Adjust by")],
    ),
    foldedPart("The whole hand-in", whole, [
      pointsRow(whole[0], "Override the final score"),
      pointsRow(whole[1], "Adjust it by"),
      commentRow(whole[2], "Comment on the whole hand-in"),
    ]),
    watchMarks(storageWarning, () => (storageWarning.hidden = isStorageWorking)),
    saveButton(),
    element(
      "p",
      { class: "keys" },
      element("span", {}, key("M"), " this form"),
      element("span", {}, key("Enter"), " next box"),
      element("span", {}, key("Ctrl+Enter"), " next student"),
      element("span", {}, key("Ctrl+S"), " save"),
    ),
  );
  advanceOnEnter(form);
  return form;
}
