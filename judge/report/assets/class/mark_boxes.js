// The boxes and buttons that each hold one cell of the marks.

import { button, element } from "./dom.js";
import { noValue, valueOf } from "./mark_edits.js";
import { applied, isStale, markError, setMarks, watchMarks } from "./marks.js";

/** @import {Cell} from "./mark_edits.js" */

/**
 * Keeps a box and a cell equal.
 * @template {HTMLInputElement | HTMLTextAreaElement} Box
 * @param {Box} box
 * @param {Cell} cell
 */
function bound(box, cell) {
  const part = cell.comment_id ? "comment" : "points";
  const typed = () => (part === "points" || !box.value.trim() ? box.value.trim() : box.value);
  // An entry whose points are being retyped is still in the rubric.
  const isAlwaysSet = !cell.student && part === "points";
  box.autocomplete = "off";
  box.addEventListener("input", () =>
    setMarks([[cell, { ...noValue, set: isAlwaysSet || typed() !== "", [part]: typed() }]]),
  );
  return watchMarks(box, () => {
    const value = valueOf(cell)[part];
    const isTyped = document.activeElement === box && Number(typed().replace(",", ".")) === Number(value || NaN);
    if (typed().trimEnd() !== value.trimEnd() && !isTyped) box.value = value;
    box.setAttribute("aria-invalid", String(markError(cell) !== ""));
  });
}

/**
 * @param {Cell} cell
 * @param {string} label
 */
export function pointsBox(cell, label) {
  // A phone's keypad for decimals may have no minus sign.
  const inputmode = cell.item === "adjust" || !cell.student ? "text" : "decimal";
  return bound(element("input", { inputmode, "aria-label": label }), cell);
}

/**
 * @param {Cell} cell
 * @param {string} label
 * @param {number} rows
 */
export function commentBox(cell, label, rows = 2) {
  const box = bound(element("textarea", { placeholder: label, "aria-label": label }), cell);
  const fit = () => (box.rows = Math.min(12, Math.max(rows, box.value.split("\n").length, box.value.length / 40 + 1)));
  box.addEventListener("input", fit);
  fit();
  return box;
}

/** @param {Cell} cell */
export function errorLine(cell) {
  const line = element("p", { class: "error", role: "alert" });
  return watchMarks(line, () => (line.textContent = markError(cell)));
}

/**
 * Shows while any of the cells was given to work that has since changed.
 * @param {() => Cell[]} cells
 */
export function staleNote(cells) {
  const confirm = () => {
    setMarks(cells().flatMap((cell) => (isStale(cell) ? [[cell, valueOf(cell)]] : [])));
    // The button is gone, so the keyboard goes on from the mark that it was about.
    /** @type {HTMLElement | null | undefined} */ (
      note.parentElement?.querySelector("input, textarea, button")
    )?.focus();
  };
  const note = element(
    "p",
    { class: "note flag stale" },
    "The work has changed since this was given. ",
    button({ class: "link" }, confirm, "It still holds"),
  );
  return watchMarks(note, () => (note.hidden = !cells().some(isStale)));
}

/**
 * A button that gives an item such as `excused`, or takes it back.
 * @param {Cell} cell
 * @param {...import("./dom.js").Child} label
 */
export function switchButton(cell, ...label) {
  const isOn = () => valueOf(cell).set && !isStale(cell);
  const made = button({ class: "switch" }, () => setMarks([[cell, isOn() ? noValue : applied]]), ...label);
  return watchMarks(made, () => made.setAttribute("aria-pressed", String(isOn())));
}

/**
 * Draws a list again whenever its items change, and otherwise leaves it and the keyboard alone.
 * @template T
 * @param {HTMLElement} list
 * @param {() => T[]} items
 * @param {(items: T[]) => import("./dom.js").Child[]} draw
 */
export function watchedList(list, items, draw) {
  let drawn = "";
  return watchMarks(list, () => {
    const now = items();
    if (JSON.stringify(now) === drawn) return;
    drawn = JSON.stringify(now);
    const hadKeyboard = list.contains(document.activeElement);
    list.replaceChildren(...draw(now).filter((child) => child !== false));
    if (hadKeyboard) /** @type {HTMLElement | null} */ (list.closest("[tabindex]"))?.focus({ preventScroll: true });
  });
}
