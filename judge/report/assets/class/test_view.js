// One test: its data, and how the class did on it.

import { groupBy, isFailure, passRate, plural, report, testVerdict, testedPrograms } from "./data.js";
import { badge, element, fillInPart, fragment, people } from "./dom.js";

/** @param {import("./data.js").Test} test */
export function testData({ preview, hidden }) {
  if (preview !== null) return fragment(preview);
  return hidden && element("p", { class: "note" }, "This test is hidden. Grade with --reveal to see its data here.");
}

/**
 * A program's output and diagnosis for a test. They are kept only for its first failures.
 * @param {import("./data.js").Work} work
 * @param {import("./data.js").Test} test
 */
export function failureOn(work, test) {
  return [...fragment(work.failures).querySelectorAll(".failure")].find(
    (failure) => failure.querySelector(".test-name")?.textContent === test.name && failure.querySelector(".evidence"),
  );
}

/**
 * Programs that failed a test with the same verdict and message.
 * @param {import("./data.js").Entry[]} group
 * @param {number} test
 * @param {import("./data.js").Entry[]} all Everybody in this row and the others.
 */
function failureRow(group, test, all) {
  const { work } = group[0];
  const verdict = testVerdict(work, test);
  return element(
    "div",
    { class: "outcome" },
    element("b", { class: "size", title: plural(group.length, "student") }, String(group.length)),
    element("p", { class: "message" }, badge(verdict), " ", report.texts[work.messages[test]]),
    people(group, test, all),
  );
}

/**
 * @param {number} problem
 * @param {number} index
 */
export function testView(problem, index) {
  const programs = testedPrograms(problem);
  const { passed, ran, text } = passRate(programs, index);
  const failed = programs.filter(({ work }) => isFailure(testVerdict(work, index)));
  const ways = groupBy(failed, ({ work }) => `${work.tests[index]} ${work.messages[index]}`);
  const notRun = programs.length - ran;
  return [
    element("p", { class: "message" }, report.problems[problem].tests[index].description),
    element(
      "p",
      { class: "pass-rate" },
      element("b", {}, text),
      ` ${passed} of ${plural(ran, "program")} passed`,
      notRun > 0 && `, and it was not run on ${notRun}`,
    ),
    element("progress", { max: String(ran), value: String(passed), "aria-label": "Pass rate" }),
    testData(report.problems[problem].tests[index]),
    failed.length > 0 && element("h3", {}, "Who failed it, and how"),
    fillInPart(element("div", { class: "rows" }), ways, 10, (group) => failureRow(group, index, ways.flat())),
  ];
}
