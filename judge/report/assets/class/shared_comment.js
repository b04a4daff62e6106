// One comment for everybody who made a mistake. It is a rubric entry under `adjust`, of 0 points unless it is given more.

import { plural } from "./data.js";
import { button, element } from "./dom.js";
import { errorLine, pointsBox, watchedList } from "./mark_boxes.js";
import { valueOf } from "./mark_edits.js";
import { definitionOf, deleteEntry, newEntry } from "./mark_rubric.js";
import { applications, applied, cellOf, rubricEntries, setMarks, textCell, watchMarks } from "./marks.js";

/** @import {Cell, Value} from "./mark_edits.js" */

/** @param {import("./data.js").Entry[]} group */
export function sharedCommentForm(group) {
  const places = group.map(({ student, problem }) => cellOf(student, problem, "adjust"));
  /** @param {Cell} entry */
  const lacking = ({ item }) =>
    places.map((place) => ({ ...place, item })).filter((cell) => !applications(cell).length);
  /** @type {(entry: Cell) => [Cell, Value][]} */
  const giving = (entry) => lacking(entry).map((cell) => [cell, applied]);
  // A regrade may add members or take some away, so the group's entry is the one that most of it has.
  const sharedEntry = () =>
    rubricEntries(places[0]).find(
      (one) => one.item.startsWith("adjust/shared-") && 2 * lacking(one).length <= places.length,
    );
  const box = element("textarea", { rows: "2" });
  box.addEventListener("input", () => {
    const entry = sharedEntry();
    const text = box.value.trim() && box.value;
    if (entry) setMarks(definitionOf(entry, valueOf(entry).points, text).slice(1));
    else if (text) {
      const made = newEntry(places[0], "shared");
      setMarks([...definitionOf(made, "0", text), ...giving(made)]);
    }
  });
  // Only leaving the box empty takes the comment back, so that retyping it keeps its points and its members.
  box.addEventListener("change", () => {
    const entry = sharedEntry();
    if (entry && !box.value.trim()) deleteEntry(entry);
  });
  const state = () => [sharedEntry() ?? []].flat().map((entry) => ({ entry, left: lacking(entry).length }));
  const details = watchedList(element("div", {}), state, (found) =>
    found.flatMap(({ entry, left }) => [
      element(
        "p",
        {},
        element("label", {}, "Points for each ", pointsBox(entry, "Points for each")),
        element("small", { role: "status" }, `${plural(places.length - left, "student")} will read this.`),
        left > 0 && button({ class: "link" }, () => setMarks(giving(entry)), `Give it to the other ${left}`),
      ),
      errorLine(entry),
    ]),
  );
  const label = element("label", {}, "Comment for everybody with this mistake", box);
  return watchMarks(element("div", { class: "shared-comment" }, label, details), () => {
    const entry = sharedEntry();
    const text = entry ? valueOf(textCell(entry)).comment : "";
    if (text.trim() !== box.value.trim()) box.value = text;
  });
}
