// How far the marking is, and what to do with the saved file.

import { plural, report } from "./data.js";
import { startMarkingAt } from "./detail.js";
import { button, byId, element } from "./dom.js";
import { allEditedCells, discardEdits } from "./mark_edits.js";
import { unsettledList } from "./mark_history.js";
import { adoptOldEdits } from "./mark_upgrade.js";
import { countEdits, isUnmarked, watchMarks } from "./marks.js";
import { selectUnmarked } from "./roster.js";
import { saveButton } from "./saving.js";

/** @param {number} problem */
function progressRow(problem) {
  const { name, rubric } = report.problems[problem];
  const bar = element("progress", { max: String(report.students.length), "aria-label": `Marking of ${name}` });
  const state = element("span", {});
  const start = button({ class: "action" }, () => startMarkingAt(selectUnmarked(problem)[0], problem), "Mark");
  const row = element(
    "div",
    { class: "row" },
    element("p", {}, element("b", {}, `${name}: `), rubric.map((item) => item.name).join(", ")),
    element("p", { class: "progress" }, bar, state, start),
  );
  return watchMarks(row, () => {
    const left = report.students.filter((student) => isUnmarked(student, problem)).length;
    bar.value = report.students.length - left;
    state.textContent = left ? `${left} to mark` : "All marked";
    start.disabled = left === 0;
  });
}

export function drawMarking() {
  adoptOldEdits();
  const section = byId("marking");
  const problems = [...report.problems.keys()].filter((problem) => report.problems[problem].rubric.length > 0);
  const pending = element("span", {});
  const discard = button(
    { class: "link" },
    () => confirm("Forget every edit made in this browser since the class was graded?") && discardEdits(),
    "Discard them",
  );
  const advice = element("p", { class: "note" }, pending, discard);
  const unsettled = unsettledList(allEditedCells, true);
  section.append(element("div", { class: "rows" }, problems.map(progressRow)), unsettled, advice);
  byId("saving").append(saveButton());
  watchMarks(section, () => {
    const { all } = countEdits();
    section.hidden = problems.length === 0 && all === 0 && !unsettled.hasChildNodes();
    advice.hidden = all === 0;
    pending.textContent =
      `The scores do not yet include ${plural(all, "edit")} made in this browser. ` +
      "Save them, put the file beside this report, and run the same judge grade command again. ";
  });
}
