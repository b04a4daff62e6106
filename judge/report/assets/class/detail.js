// The panel that shows a student or a test. The URL says which, so that links and Back work.

import { formatScore, hasJudgeError, report, studentsById } from "./data.js";
import { addressOf, addressOfTest, badge, byId, element, tabs } from "./dom.js";
import { markForm } from "./mark_form.js";
import { neighbours } from "./roster.js";
import { submissionView } from "./submission.js";
import { testView } from "./test_view.js";

/**
 * @typedef {object} PanelPage
 * @property {string} title
 * @property {(Node | string)[]} about
 * @property {HTMLElement[]} body
 * @property {string} place Such as `3 of 200`.
 * @property {string | undefined} previous An address.
 * @property {string | undefined} next
 */

const panel = /** @type {HTMLDialogElement} */ (byId("detail"));

/** @param {import("./data.js").Student} student */
function aboutStudent(student) {
  const { score, raw, penalty, automatic, max } = student;
  const unknown = hasJudgeError(student) ? "Score unknown" : "Waiting for marks";
  return [
    score === null ? unknown : `${formatScore(score)} out of ${formatScore(max)}`,
    penalty && `${formatScore(raw)} less ${formatScore(penalty)} for lateness`,
    automatic !== null && `automatic score ${formatScore(automatic)}`,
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
  const labels = report.problems.map(({ name }, index) => [badge(student.work[index].verdict), ` ${name}`]);
  const feedback = `feedback/${encodeURIComponent(student.feedback)}.html`;
  const { previous, next, place } = neighbours(student);
  const card = element(
    "div",
    { class: "card" },
    labels.length > 1 && tabs(labels, problem, (index) => goTo(addressOf(student, index))),
    submissionView(student, problem, test ?? -1),
  );
  return {
    title: student.name,
    about: [`${aboutStudent(student)} · `, element("a", { href: feedback }, "Feedback page")],
    body: [card, markForm(student, problem, card)],
    place,
    previous: previous && addressOf(previous, problem, test),
    next: next && addressOf(next, problem, test),
  };
}

/**
 * @param {number} problem
 * @param {number} index
 * @returns {PanelPage}
 */
function testPage(problem, index) {
  const { name, tests } = report.problems[problem];
  const order = [...tests.keys()].filter((test) => !tests[test].manual || test === index);
  const at = order.indexOf(index);
  const [previous, next] = [order[at - 1], order[at + 1]];
  return {
    title: `Test ${tests[index].name}`,
    about: [tests[index].hidden ? `${name} · hidden from students` : name],
    body: [element("div", { class: "card" }, testView(problem, index))],
    place: `${at + 1} of ${order.length}`,
    previous: previous === undefined ? undefined : addressOfTest(problem, previous),
    next: next === undefined ? undefined : addressOfTest(problem, next),
  };
}

function addressedPage() {
  const query = new URLSearchParams(location.hash.slice(1));
  const student = studentsById.get(query.get("student") ?? "");
  const problem = report.problems.findIndex(({ id }) => id === query.get("problem"));
  const test = report.problems[problem]?.tests.findIndex(({ name }) => name === query.get("test")) ?? -1;
  if (!student) return test < 0 ? null : testPage(problem, test);
  const firstFailed = student.work.findIndex(({ verdict }) => verdict !== "AC");
  return studentPage(student, problem < 0 ? Math.max(0, firstFailed) : problem, test < 0 ? undefined : test);
}

function focusMarks() {
  const box = /** @type {HTMLInputElement | null} */ (panel.querySelector("#marks [data-first]") ?? panel.querySelector("#marks :is(input, textarea:not([hidden]))"));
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
  byId("detail-place").textContent = page.place;
  byId("detail-body").replaceChildren(...page.body);
  for (const way of /** @type {const} */ (["previous", "next"])) {
    const address = page[way];
    byId(way).toggleAttribute("disabled", !address);
    byId(way).onclick = () => address && goTo(address);
  }
  if (!panel.open) panel.showModal();
  byId("detail-body").scrollTop = 0;
  // The keyboard stays on the control that led here. Otherwise it scrolls the panel.
  const control = /** @type {HTMLElement | null} */ (panel.querySelector(`[data-place="${place}"]:enabled`));
  (control ?? byId("detail-body")).focus();
  if (wasMarking) focusMarks();
}

/**
 * Shows the page at once, so that a fast typist's next key cannot reach the previous student's form.
 * @param {string} address
 */
function goTo(address) {
  history.replaceState(null, "", address);
  showAddressed();
}

/**
 * @param {import("./data.js").Student} student
 * @param {number} problem
 */
export function startMarkingAt(student, problem) {
  history.pushState(null, "", addressOf(student, problem));
  showAddressed();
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
  window.addEventListener("hashchange", showAddressed);
  byId("close").addEventListener("click", () => panel.close());
  panel.addEventListener("keydown", panelShortcut);
  // A click would also count a selection that is dragged out of the panel.
  panel.addEventListener("mousedown", (event) => event.target === panel && panel.close());
  panel.addEventListener("close", () => {
    if (!panel.open && location.hash.includes("=")) history.replaceState(null, "", "#-");
  });
  showAddressed();
}
