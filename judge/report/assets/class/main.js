import { startAddress } from "./address.js";
import { drawAttention, drawChanges, drawIdentical, drawIgnored } from "./attention.js";
import { plural, report } from "./data.js";
import { startDetail } from "./detail.js";
import { byId, element, showRest } from "./dom.js";
import { drawHeatMap } from "./heat_map.js";
import { drawMarking } from "./marking.js";
import { drawMistakes } from "./mistakes.js";
import { drawRoster } from "./roster.js";
import { drawScores } from "./scores.js";

/** @type {Record<string, () => number | void>} By section id. Each may return a count for the contents. */
const sections = {
  attention: drawAttention,
  marking: drawMarking,
  changes: drawChanges,
  scores: drawScores,
  mistakes: drawMistakes,
  students: drawRoster,
  tests: drawHeatMap,
  identical: drawIdentical,
  ignored: drawIgnored,
};

byId("about").textContent = [
  report.assignment,
  report.shard && `Shard ${report.shard}`,
  plural(report.students.length, "student"),
  plural(report.problems.length, "problem"),
  report.deadline && `due ${report.deadline}`,
  "for staff only",
]
  .filter(Boolean)
  .join(" · ");

for (const [id, draw] of Object.entries(sections)) {
  const count = draw();
  if (byId(id).hidden) continue;
  byId("contents").append(
    element(
      "a",
      { href: `#${id}` },
      byId(id).querySelector("h2")?.textContent ?? id,
      Boolean(count) && element("span", { class: "count" }, Number(count).toLocaleString("en")),
      id === "students" && element("kbd", { title: "Press / to search the students" }, "/"),
    ),
  );
}

// Paper has no buttons, so every list is printed whole.
window.addEventListener("beforeprint", () => showRest(document));

startDetail();
startAddress();
