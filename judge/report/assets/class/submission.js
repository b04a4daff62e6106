// One student's work on one problem.

import { formatScore, identicalGroups, plural, report, shownVerdict, testVerdict, verdictWords } from "./data.js";
import { addressOfTest, badge, element, figure, fragment, people, remedyOf, rows } from "./dom.js";
import { mistakeGroups } from "./grouping.js";
import { failureOn, testData } from "./test_view.js";

/**
 * The other members of the group that holds this submission, if one does.
 * @param {string} title
 * @param {import("./data.js").Entry[][]} groups
 * @param {import("./data.js").Work} work
 */
function othersInGroup(title, groups, work) {
  const others = groups
    .find((group) => group.some((entry) => entry.work === work))
    ?.filter((entry) => entry.work !== work);
  return Boolean(others?.length) && figure(title, people(others ?? []));
}

/** @param {import("./data.js").Student} student */
function attachmentLinks({ attachments }) {
  const links = attachments.map(({ name, path }) =>
    element("a", { href: path.split("/").map(encodeURIComponent).join("/"), target: "_blank", rel: "noopener" }, name),
  );
  return links.length > 0 && figure("Also handed in", element("div", { class: "people attachments" }, links));
}

/**
 * How the program did on the one test that was asked for.
 * @param {import("./data.js").Work} work
 * @param {number} problem
 * @param {number} index
 */
function runOfTest(work, problem, index) {
  const test = report.problems[problem].tests[index];
  const kept = failureOn(work, test);
  return element(
    "div",
    { class: "chosen-test" },
    kept ??
      element(
        "div",
        { class: "failure" },
        element("h4", {}, `Test ${test.name}: ${verdictWords(testVerdict(work, index))}`),
        element("p", { class: "message" }, report.texts[work.messages[index]] ?? ""),
        testData(test),
      ),
    element("a", { href: addressOfTest(problem, index) }, "How the class did on this test"),
  );
}

/**
 * Makes the name in each row of the table of tests, and in each failure's heading, lead to that test.
 * @param {DocumentFragment} part
 * @param {number} problem
 */
function withTestLinks(part, problem) {
  for (const name of part.querySelectorAll(".test-name")) {
    const test = report.problems[problem].tests.findIndex((one) => one.name === name.textContent);
    if (test >= 0) name.replaceWith(element("a", { href: addressOfTest(problem, test) }, name.textContent ?? ""));
  }
  return part;
}

/**
 * The table of tests is cut short to keep the report small, so the failures that it leaves out follow it.
 * @param {import("./data.js").Work} work
 * @param {number} problem
 */
function testTables(work, problem) {
  const { tests } = report.problems[problem];
  const table = fragment(work.table);
  const inTable = new Set([...table.querySelectorAll(".test-name")].map(({ textContent }) => textContent));
  const others = [...tests.keys()].filter(
    (test) => work.tests && test in work.messages && !inTable.has(tests[test].name),
  );
  const list = rows(others, (test) => [
    element(
      "p",
      {},
      element("a", { href: addressOfTest(problem, test) }, tests[test].name),
      " ",
      badge(testVerdict(work, test)),
    ),
    element("p", { class: "muted" }, report.texts[work.messages[test]]),
  ]);
  return [
    withTestLinks(table, problem),
    others.length > 0 &&
      element("details", {}, element("summary", {}, plural(others.length, "more failed test")), list),
  ];
}

/**
 * @param {import("./data.js").Student} student
 * @param {number} index The problem.
 * @param {number} test The test to show in place of the first failure, or -1.
 */
export function submissionView(student, index, test) {
  const problem = report.problems[index];
  const work = student.work[index];
  const isInNote = student.notes.some(({ text }) => text === work.message);
  const isUnexplained = work.verdict === "JE" || !(report.fragments[work.failures] || isInNote);
  const sources = element("div", { class: "more" }, fragment(work.sources));
  for (const source of sources.children) source.setAttribute("open", "");
  const results = [
    fragment(work.groups),
    test < 0 && withTestLinks(fragment(work.failures), index),
    othersInGroup("Byte-identical to", identicalGroups, work),
    othersInGroup("Fails in the same way as", mistakeGroups, work),
    element("div", { class: "more" }, fragment(work.compiler), testTables(work, index)),
  ];
  return [
    element(
      "header",
      { class: "verdict-line" },
      element("h3", {}, `${problem.name} `, badge(shownVerdict(work))),
      element(
        "span",
        { class: "points" },
        work.automatic !== null &&
          element(
            "small",
            {},
            `${work.held && !student.unsettled.includes(problem.id) ? "if accepted" : "automatic"} ${formatScore(work.automatic)} · `,
          ),
        `${formatScore(work.score)}/${formatScore(problem.max)}`,
      ),
    ),
    ...student.notes
      .filter((note) => note.problem === "" || note.problem === problem.id)
      .map((note) => element("p", { class: note.flag ? "note flag" : "note" }, note.text, remedyOf(note))),
    isUnexplained && element("p", { class: "message" }, work.message),
    test >= 0 && runOfTest(work, index, test),
    attachmentLinks(student),
    // A marker wants the source in view at once.
    ...(problem.rubric.length > 0 ? [sources, ...results] : [...results, sources]),
  ];
}
