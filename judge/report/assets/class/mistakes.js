// Groups of students who fail in the same way.

import { entries, isFailure, plural, report, testVerdict } from "./data.js";
import { badge, button, byId, element, fillInPart, fragment, people } from "./dom.js";
import { mistakeGroups, sharedDiagnosis } from "./grouping.js";
import { selectStudents } from "./roster.js";
import { sharedCommentForm } from "./shared_comment.js";

/** @param {import("./data.js").Entry} entry */
function failedTestsText({ problem, work }) {
  if (work.verdict === "CE") return "does not compile";
  const names = report.problems[problem].tests
    .filter((_, index) => isFailure(testVerdict(work, index)))
    .map(({ name }) => name);
  return names.length > 3
    ? `fails ${names.slice(0, 2).join(", ")} and ${plural(names.length - 2, "other test")}`
    : `fails ${names.join(", ")}`;
}

/** @param {import("./data.js").Entry[]} group */
function mistakeDetails(group) {
  const [{ student: example, problem, work }] = group;
  const students = group.map(({ student }) => student);
  const select = () => selectStudents(`Same mistake in ${report.problems[problem].name}`, students);
  return element(
    "div",
    {},
    people(group),
    sharedCommentForm(group),
    element("p", { class: "muted" }, `As it shows for ${example.name}:`),
    fragment(report.fragments[work.failures] ? work.failures : work.compiler),
    button({ class: "link" }, select, "Show these students in the table"),
  );
}

/** @param {import("./data.js").Entry[]} group */
function mistakeView(group) {
  const [example] = group;
  const { name } = report.problems[example.problem];
  const failsAlike = group.every(({ work }) => work.tests === example.work.tests);
  const tests = failsAlike ? failedTestsText(example) : "";
  const headline = sharedDiagnosis(group).replaceAll("\n", " · ");
  const shown = element(
    "details",
    { class: "mistake" },
    element(
      "summary",
      {},
      element("b", { class: "size", title: plural(group.length, "student") }, String(group.length)),
      element(
        "span",
        {},
        badge(example.work.verdict),
        " ",
        element("b", {}, name),
        headline ? `: ${headline}` : ` ${tests}`,
        element("span", { class: "muted" }, headline ? tests : example.work.message),
      ),
    ),
  );
  shown.addEventListener("toggle", () => shown.append(mistakeDetails(group)), { once: true });
  return shown;
}

/** @returns {number} How many groups there are. */
export function drawMistakes() {
  const shared = mistakeGroups.filter(({ length }) => length > 1);
  const alone = mistakeGroups.length - shared.length;
  const section = byId("mistakes");
  section.hidden = mistakeGroups.length === 0;
  if (shared.length > 0) section.append(fillInPart(element("div", { class: "rows" }), shared, 6, mistakeView));
  if (alone > 0)
    section.append(
      element("p", { class: "muted" }, `${plural(alone, "submission")} failed in a way that no other did.`),
    );
  const crashes = entries.filter(({ work }) => work.unexplainedCrash).length;
  if (crashes > 0) {
    const advice = "Grading with --diagnose finds most causes, and --reveal adds those on hidden tests.";
    section.append(
      element(
        "p",
        { class: "note" },
        `${plural(crashes, "program")} crashed with no diagnosis. Only identical ones are grouped. ${advice}`,
      ),
    );
  }
  return shared.length;
}
