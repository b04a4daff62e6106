// The panel that shows a student or a test. The URL says which, so that links and Back work.

import { addressed, closePanel, openPanel, panelKeys, panelOrder, turnPanel, watchAddress } from "./address.js";
import { formatScore, hasJudgeError, report, shownVerdict, studentsById } from "./data.js";
import { addressOf, addressOfTest, badge, byId, element, tabs } from "./dom.js";
import { markForm } from "./mark_form.js";
import { studentsInTable } from "./roster.js";
import { submissionView } from "./submission.js";
import { testView } from "./test_view.js";

/**
 * @typedef {object} PanelPage
 * @property {string} title
 * @property {(Node | string)[]} about
 * @property {HTMLElement[]} body
 * @property {string[]} order The addresses that J and K go through.
 * @property {number} at This page's place among them.
 */

const panel = /** @type {HTMLDialogElement} */ (byId("detail"));

/** @param {import("./data.js").Student} student */
function aboutStudent(student) {
  const { score, raw, penalty, automatic, max } = student;
  const unknown = hasJudgeError(student)
    ? "Score unknown"
    : student.held
      ? "Score held for a person"
      : "Waiting for marks";
  return [
    student.excused ? "Excused" : score === null ? unknown : `${formatScore(score)} out of ${formatScore(max)}`,
    penalty && `${formatScore(raw)} less ${formatScore(penalty)} for lateness`,
    automatic !== null &&
      !student.held &&
      `automatic score ${formatScore(automatic)}${student.late ? " after any penalty" : ""}`,
    student.id !== student.name && `id ${student.id}`,
    student.section,
    student.handedIn,
  ]
    .filter(Boolean)
    .join(" · ");
}

/**
 * @param {import("./data.js").Student} student
 * @param {number} problem
 * @param {number} [test]
 * @returns {PanelPage}
 */
function studentPage(student, problem, test) {
  const labels = report.problems.map(({ name }, index) => [`${name} `, badge(shownVerdict(student.work[index]))]);
  const feedback = `feedback/${encodeURIComponent(student.feedback)}.html`;
  const order = panelOrder().length
    ? panelOrder()
    : studentsInTable(student).map((one) => addressOf(one, problem, test));
  // After a change of tab, the list has the student under another problem.
  const exact = order.indexOf(addressOf(student, problem, test));
  const at = exact >= 0 ? exact : order.findIndex((address) => `${address}&`.startsWith(`${addressOf(student)}&`));
  const card = element(
    "div",
    { class: "card" },
    labels.length > 1 && tabs(labels, problem, (index) => turnPanel(addressOf(student, index))),
    submissionView(student, problem, test ?? -1),
  );
  return {
    title: student.name,
    about: [`${aboutStudent(student)} · `, element("a", { href: feedback }, "Feedback page")],
    body: [card, markForm(student, problem, card)],
    order,
    at,
  };
}

/**
 * @param {number} problem
 * @param {number} index
 * @returns {PanelPage}
 */
function testPage(problem, index) {
  const { name, tests } = report.problems[problem];
  const automatic = [...tests.keys()].filter((test) => !tests[test].manual || test === index);
  const order = panelOrder().length ? panelOrder() : automatic.map((test) => addressOfTest(problem, test));
  return {
    title: `Test ${tests[index].name}`,
    about: [tests[index].hidden ? `${name} · hidden from students` : name],
    body: [element("div", { class: "card" }, testView(problem, index))],
    order,
    at: order.indexOf(addressOfTest(problem, index)),
  };
}

function addressedPage() {
  const student = studentsById.get(addressed("student"));
  const problem = report.problems.findIndex(({ id }) => id === addressed("problem"));
  const test = report.problems[problem]?.tests.findIndex(({ name }) => name === addressed("test")) ?? -1;
  if (!student) return test < 0 ? null : testPage(problem, test);
  const firstFailed = student.work.findIndex(({ verdict }) => verdict !== "AC");
  return studentPage(student, problem < 0 ? Math.max(0, firstFailed) : problem, test < 0 ? undefined : test);
}

function focusMarks() {
  const box = /** @type {HTMLInputElement | null} */ (
    panel.querySelector("#marks [data-first]") ?? panel.querySelector("#marks :is(input, textarea:not([hidden]))")
  );
  box?.focus();
  if (box instanceof HTMLInputElement) box.select();
}

function showAddressed() {
  const page = addressedPage();
  if (!page) {
    panel.close();
    return;
  }
  const wasMarking = panel.querySelector("#marks :focus") !== null;
  const place = document.activeElement?.getAttribute("data-place");
  byId("detail-name").textContent = page.title;
  byId("detail-about").replaceChildren(...page.about);
  byId("detail-place").textContent = `${page.at + 1} of ${page.order.length}`;
  byId("detail-body").replaceChildren(...page.body);
  for (const [way, step] of Object.entries({ previous: -1, next: 1 })) {
    const address = page.order[page.at + step];
    byId(way).toggleAttribute("disabled", !address);
    byId(way).onclick = () => address && turnPanel(address);
  }
  if (!panel.open) panel.showModal();
  byId("detail-body").scrollTop = 0;
  // The keyboard stays on the control that led here. Otherwise it scrolls the panel.
  const control = /** @type {HTMLElement | null} */ (panel.querySelector(`[data-place="${place}"]:enabled`));
  (control ?? byId("detail-body")).focus();
  if (wasMarking) focusMarks();
}

/**
 * @param {import("./data.js").Student} student
 * @param {number} problem
 */
export function startMarkingAt(student, problem) {
  openPanel(addressOf(student, problem));
  focusMarks();
}

/** @param {KeyboardEvent} event */
function panelShortcut(event) {
  const isCommand = event.ctrlKey || event.metaKey;
  const isTyping = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
  const letter = isCommand || isTyping || event.altKey ? "" : event.key;
  if (isCommand && event.key === "Enter") {
    const step = byId(event.shiftKey ? "previous" : "next");
    // At the end of the list the box is left, so that points meant for a next student do not land in it.
    if (step.hasAttribute("disabled")) byId("detail-body").focus();
    step.click();
  } else if (letter === "j" || letter === "k") byId(letter === "j" ? "next" : "previous").click();
  else if (letter === "m") focusMarks();
  else return;
  event.preventDefault();
}

export function startDetail() {
  byId("close").addEventListener("click", closePanel);
  panel.addEventListener("keydown", panelShortcut);
  // A click would also count a selection that is dragged out of the panel.
  panel.addEventListener("mousedown", (event) => event.target === panel && closePanel());
  panel.addEventListener("close", () => panel.open || closePanel());
  watchAddress(panelKeys, showAddressed);
}
