// The panel that shows one student's submissions. The URL names the student, so that links and Back work.

import { formatScore, identicalGroups, mistakeGroups, report, studentsById, verdictWords } from "./data.js";
import { addressOf, badge, byId, element, fragment, people, tabs } from "./dom.js";

/** @typedef {import("./data.js").Student} DetailStudent */

const panel = /** @type {HTMLDialogElement} */ (byId("detail"));

/** @param {DetailStudent} student */
function aboutStudent(student) {
  const penalty = student.penalty
    ? ` (${formatScore(student.raw)} less ${formatScore(student.penalty)} for lateness)`
    : "";
  const score =
    student.score === null ? "Score unknown" : `${formatScore(student.score)} out of ${formatScore(student.max)}`;
  return [score + penalty, student.id === student.name ? "" : `id ${student.id}`, student.section, student.handedIn]
    .filter(Boolean)
    .join(" · ");
}

/**
 * The other members of the group that holds this submission, if one does.
 * @param {string} title
 * @param {import("./data.js").Entry[][]} groups
 * @param {import("./data.js").Work} work
 */
function companions(title, groups, work) {
  const others = groups
    .find((group) => group.some((entry) => entry.work === work))
    ?.filter((entry) => entry.work !== work);
  return Boolean(others?.length) && element("figure", {}, element("figcaption", {}, title), people(others ?? []));
}

/**
 * @param {DetailStudent} student
 * @param {number} index
 */
function submissionView(student, index) {
  const problem = report.problems[index];
  const work = student.work[index];
  const isUnexplained = work.verdict === "JE" || !report.fragments[work.failures];
  const more = element("div", { class: "more" }, [work.compiler, work.table, work.sources].map(fragment));
  for (const source of more.querySelectorAll(".source")) source.setAttribute("open", "");
  return [
    element(
      "header",
      { class: "verdict-line" },
      element("h3", {}, `${problem.name}: ${verdictWords(work.verdict)}`),
      element("span", { class: "points" }, `${formatScore(work.score)}/${formatScore(problem.max)}`),
    ),
    ...student.notes
      .filter((note) => note.problem === "" || note.problem === problem.id)
      .map((note) => element("p", { class: note.flag ? "note flag" : "note" }, note.text)),
    isUnexplained && element("p", { class: "message" }, work.message),
    fragment(work.groups),
    fragment(work.failures),
    companions("Byte-identical to", identicalGroups, work),
    companions("Fails in the same way as", mistakeGroups, work),
    more,
  ];
}

/**
 * @param {string} id Of the button.
 * @param {DetailStudent | undefined} student
 * @param {number} problem
 */
function leadTo(id, student, problem) {
  const control = /** @type {HTMLButtonElement} */ (byId(id));
  control.disabled = !student;
  control.onclick = () => student && location.replace(addressOf(student, problem));
}

/** @param {DetailStudent[]} order What Previous and Next step through. */
function showAddressed(order) {
  const query = new URLSearchParams(location.hash.slice(1));
  const student = studentsById.get(query.get("student") ?? "");
  if (!student) {
    panel.close();
    return;
  }
  const named = report.problems.findIndex(({ id }) => id === query.get("problem"));
  const problem =
    named >= 0
      ? named
      : Math.max(
          0,
          student.work.findIndex(({ verdict }) => verdict !== "AC"),
        );
  byId("detail-name").textContent = student.name;
  byId("detail-about").replaceChildren(
    `${aboutStudent(student)} · `,
    element("a", { href: `feedback/${encodeURIComponent(student.feedback)}.html` }, "Feedback page"),
  );
  const labels = report.problems.map(({ name }, index) => [badge(student.work[index].verdict), ` ${name}`]);
  byId("detail-body").replaceChildren(
    element(
      "div",
      { class: "card" },
      labels.length > 1 && tabs(labels, problem, (index) => location.replace(addressOf(student, index))),
      submissionView(student, problem),
    ),
  );
  const position = order.indexOf(student);
  leadTo("previous", order[position - 1], problem);
  leadTo("next", position < 0 ? undefined : order[position + 1], problem);
  if (!panel.open) panel.showModal();
  byId("detail-body").scrollTop = 0;
}

/** @param {() => DetailStudent[]} order */
export function startDetail(order) {
  window.addEventListener("hashchange", () => showAddressed(order()));
  byId("close").addEventListener("click", () => panel.close());
  panel.addEventListener("click", (event) => event.target === panel && panel.close());
  panel.addEventListener("close", () => {
    // No element has this id, so the page stays where it is.
    if (!panel.open && location.hash.startsWith("#student=")) location.replace("#-");
  });
  showAddressed(order());
}
