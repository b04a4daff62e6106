// Takes over the edits that a report of the previous release left in this browser.

import { report } from "./data.js";
import { addOwnEdit, cellAt, changeEdits, currentEdits, editedCells, historyOf } from "./mark_edits.js";
import { isSameValue, isStorageWorking, newComment, noValue, ownEditOf, randomId, valueOf } from "./mark_edits.js";

/** @import {Cell, Value} from "./mark_edits.js" */
/** @typedef {{points: string, comment: string, work: string}} OldMark */
/** @typedef {{mark: OldMark, replaces: OldMark, saved: boolean}} OldEdit */

/**
 * The edit replaces only the value that its marker saw, so a newer mark makes a conflict.
 * @param {Cell} cell
 * @param {Value} value
 * @param {(seen: Value) => boolean} wasSeen
 * @param {OldEdit} old
 */
function adoptEdit(cell, value, wasSeen, { mark }) {
  const replaces = historyOf(cell).flatMap((edit) => (wasSeen(edit) ? edit.id : []));
  const time = new Date().toISOString();
  if (!ownEditOf(cell)) addOwnEdit({ ...cell, ...value, work: mark.work, id: randomId("e"), replaces, time });
}

/**
 * @param {Cell} cell
 * @param {OldEdit} old
 */
function adoptPoints(cell, old) {
  const [value, seen] = [old.mark, old.replaces].map(({ points }) => ({ ...noValue, set: points !== "", points }));
  const isIn = isSameValue(valueOf(cell), value);
  const confirms = isIn && value.set && currentEdits(cell).every(({ work }) => work === old.replaces.work);
  if (confirms ? old.mark.work === old.replaces.work : isIn || isSameValue(value, seen)) return;
  if (!confirms && old.saved && historyOf(cell).some((edit) => isSameValue(edit, value))) return;
  adoptEdit(cell, value, (edit) => isSameValue(edit, seen), old);
}

/**
 * The old report joined a place's comments in one box, and saved each paragraph of that as a row.
 * @param {Cell} place
 * @param {OldEdit} old
 */
function adoptComment(place, old) {
  const [text, seen] = [old.mark.comment.trimEnd(), old.replaces.comment.trimEnd()];
  const cells = editedCells(place.student).filter(
    ({ problem, item, line, comment_id }) => comment_id && !line && problem === place.problem && item === place.item,
  );
  /** @type {(whole: string) => string[]} */
  const paragraphs = (whole) => whole.split("\n\n").flatMap((part) => part.trim() || []);
  /** @type {(whole: string, value: Value) => boolean} */
  const isPartOf = (whole, { set, comment }) =>
    set && paragraphs(comment).every((one) => paragraphs(whole).includes(one));
  const logged = cells.flatMap(historyOf).flatMap(({ comment }) => paragraphs(comment));
  const addsText = !paragraphs(text).every((one) => (old.saved ? logged : []).includes(one));
  if (text === seen) return;
  const shown = cells.filter((cell) => historyOf(cell).some((edit) => isPartOf(seen, edit)));
  const rewritten = shown[0] ?? newComment(place);
  if (addsText) adoptEdit(rewritten, { set: true, points: "", comment: text }, (edit) => isPartOf(seen, edit), old);
  for (const cell of shown.filter((one) => valueOf(one).set && (addsText || !isPartOf(text, valueOf(one))))) {
    adoptEdit(cell, noValue, (edit) => isPartOf(seen, edit), old);
  }
}

export function adoptOldEdits() {
  if (!isStorageWorking) return;
  const key = `judge marks ${JSON.stringify([location.pathname, report.assignment, report.problems.map(({ id }) => id)])}`;
  const stored = JSON.parse(localStorage.getItem(key) ?? "null");
  if (!stored) return;
  changeEdits(() => {
    for (const [place, old] of Object.entries({ ...stored.strayEdits, ...stored.edits })) {
      const [student, problem, item] = JSON.parse(place);
      adoptPoints(cellAt({ student, problem, item }), old);
      adoptComment(cellAt({ student, problem, item }), old);
    }
  });
  if (isStorageWorking) localStorage.removeItem(key);
}
