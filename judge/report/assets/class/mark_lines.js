// Comments on the lines of a student's sources.

import { element } from "./dom.js";
import { commentBox } from "./mark_boxes.js";
import { cellKey, newComment, noValue, valueOf } from "./mark_edits.js";
import { cellsBeside, isStale, setMarks, watchMarks } from "./marks.js";

/** @import {Cell} from "./mark_edits.js" */

/** @param {HTMLElement} card */
function sourcesIn(card) {
  return /** @type {HTMLDetailsElement[]} */ ([...card.querySelectorAll(".source")]);
}

/**
 * The element of the line that a comment stands beside. A comment on earlier work has none, as lines may have moved.
 * @param {HTMLElement} card
 * @param {Cell} cell
 */
export function lineOf(card, cell) {
  const sources = sourcesIn(card);
  const isAlike = (name = "") => !cell.file || `/${name}`.toLowerCase().endsWith(`/${cell.file}`.toLowerCase());
  const exact = sources.filter(({ dataset }) => dataset.file === cell.file);
  const found = exact.length > 0 ? exact : sources.filter(({ dataset }) => isAlike(dataset.file));
  if (found.length !== 1 || isStale(cell)) return undefined;
  return /** @type {Element | undefined} */ (found[0].querySelectorAll(".listing > div")[cell.line - 1]);
}

/**
 * Gives a comment that has lost its line another, as after a second hand-in.
 * @param {HTMLElement} card
 * @param {Cell} cell
 */
export function lineMover(card, cell) {
  const number = element("input", { inputmode: "numeric", autocomplete: "off" });
  number.addEventListener("change", () => {
    const moved = newComment({ ...cell, line: Number(number.value) });
    number.setAttribute("aria-invalid", String(!lineOf(card, moved)));
    if (!lineOf(card, moved)) return;
    setMarks([
      [moved, valueOf(cell)],
      [cell, noValue],
    ]);
    row.parentElement?.setAttribute("hidden", "");
  });
  const row = element("div", { class: "line-row" }, element("label", {}, "Move it to line", number));
  return row;
}

/**
 * Draws the comments into the sources, where a click on a line starts another. Returns the form's row that does the
 * same from the keyboard.
 * @param {HTMLElement} card
 * @param {Cell} place
 */
export function lineComments(card, place) {
  /** @type {Map<string, HTMLTextAreaElement>} By `cellKey`. */
  const boxes = new Map();
  /** @param {Cell} cell */
  const show = (cell) => {
    let before = lineOf(card, cell);
    if (!before || boxes.has(cellKey(cell))) return;
    const box = commentBox(cell, `Comment on line ${cell.line}`, 1);
    const aside = element("aside", { class: "pinned" }, box);
    while (before.nextElementSibling?.matches("aside")) before = before.nextElementSibling;
    before.after(aside);
    boxes.set(cellKey(cell), box);
    // An empty box is hidden once the click that leaves it is over, so that the lines do not move under that click.
    box.addEventListener("blur", () =>
      setTimeout(() => (aside.hidden = !box.value && document.activeElement !== box), 300),
    );
    box.addEventListener("keydown", (event) => {
      // The next student's form gets the keyboard only if this form had it.
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) number.focus({ preventScroll: true });
    });
  };
  /** @type {(file: string, line: number) => boolean} */
  const start = (file, line) => {
    const cell = newComment({ ...place, file, line });
    show(cell);
    const box = boxes.get(cellKey(cell));
    box?.closest("details")?.setAttribute("open", "");
    box?.focus();
    return Boolean(box);
  };
  card.addEventListener("click", ({ target }) => {
    const line = target instanceof Element ? target.closest(".source .listing > div") : null;
    if (!line || getSelection()?.isCollapsed === false) return;
    const lines = [...(line.parentElement?.querySelectorAll(":scope > div") ?? [])];
    start(line.closest(".source")?.getAttribute("data-file") ?? "", lines.indexOf(line) + 1);
  });

  const names = sourcesIn(card).map(({ dataset }) => dataset.file ?? "");
  const file = element(
    "select",
    { "aria-label": "File" },
    names.map((name) => new Option(name, name)),
  );
  const number = element("input", { inputmode: "numeric", "data-key": "L", autocomplete: "off" });
  const error = element("p", { class: "error", role: "alert" });
  const row = element("div", { class: "line-row" }, element("label", {}, "Comment on line", number), file, error);
  [row.hidden, file.hidden] = [names.length === 0, names.length < 2];
  number.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !number.value || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    error.textContent = start(file.value, Number(number.value)) ? "" : `${file.value} has no line ${number.value}.`;
    number.value = "";
  });
  return watchMarks(row, () =>
    cellsBeside(place)
      .filter((cell) => cell.comment_id && valueOf(cell).set)
      .forEach(show),
  );
}
