// How far the marking is, and what to do with the saved file.

import { plural, report } from "./data.js";
import { startMarkingAt } from "./detail.js";
import { button, byId, element } from "./dom.js";
import { countEdits, discardEdits, isUnmarked, watchMarks } from "./marks.js";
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
  const section = byId("marking");
  const problems = [...report.problems.keys()].filter((problem) => report.problems[problem].rubric.length > 0);
  const pending = element("span", {});
  const discard = button(
    { class: "link" },
    () => confirm("Forget every edit made in this browser since the class was graded?") && discardEdits(),
    "Discard them",
  );
  const advice = element("p", { class: "note" }, pending, discard);
  section.append(element("div", { class: "rows" }, problems.map(progressRow)), advice);
  byId("saving").append(saveButton());
  watchMarks(section, () => {
    const { all } = countEdits();
    section.hidden = problems.length === 0 && all === 0;
    advice.hidden = all === 0;
    pending.textContent =
      `The scores do not yet include ${plural(all, "edit")} made in this browser. ` +
      "Save marks.csv, put it beside this report, and run the same judge grade command again. ";
  });
}
