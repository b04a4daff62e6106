// Groups of students who fail in the same way.

import { allAddressed, changeAddress, watchAddress } from "./address.js";
import { distinctName, entries, plural, report } from "./data.js";
import { badge, button, byId, element, fillInPart, fragment, people, showRest } from "./dom.js";
import { failedTestsText, mistakeGroups, mistakeId, mistakeTitle } from "./grouping.js";
import { selectStudents } from "./roster.js";
import { sharedCommentForm } from "./shared_comment.js";

const fewMistakes = 6;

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
  const [{ problem, work }] = group;
  const id = mistakeId(group);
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
        element("b", {}, report.problems[problem].name),
        `: ${mistakeTitle(group)} `,
        group.every((one) => one.work.verdict === work.verdict) && badge(work.verdict),
        element("span", { class: "muted" }, work.mistake?.title ? failedTestsText(group) : work.message),
        element("small", { class: "on-paper" }, group.map(({ student }) => distinctName(student)).join(", ")),
      ),
    ),
  );
  shown.addEventListener("toggle", () => {
    if (shown.children.length === 1) shown.append(mistakeDetails(group));
    const others = allAddressed("mistake").filter((other) => other !== id);
    if (shown.open === allAddressed("mistake").includes(id)) return;
    changeAddress({ mistake: shown.open ? [...others, id] : others, at: "mistakes" });
  });
  watchAddress(["mistake"], () => (shown.open = allAddressed("mistake").includes(id)));
  return shown;
}

/** @returns {number} How many groups there are. */
export function drawMistakes() {
  const shared = mistakeGroups.filter(({ length }) => length > 1);
  const alone = mistakeGroups.length - shared.length;
  const section = byId("mistakes");
  section.hidden = mistakeGroups.length === 0;
  const list = fillInPart(element("div", { class: "rows" }), shared, fewMistakes, mistakeView);
  if (shared.length > 0) section.append(list);
  watchAddress(["mistake"], () => {
    if (shared.slice(fewMistakes).some((group) => allAddressed("mistake").includes(mistakeId(group)))) {
      showRest(list, ":scope > .rest");
    }
  });
  if (alone > 0)
    section.append(
      element("p", { class: "muted" }, `${plural(alone, "submission")} failed in a way that no other did.`),
    );
  const crashes = entries.filter(({ work }) => work.mistake?.isUnexplainedCrash).length;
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
