// The columns of the table of students.

import { formatScore, hasJudgeError, report, shownVerdict } from "./data.js";
import { addressOf, badge, element } from "./dom.js";
import { isEdited, isOverridden, isUnmarked, watchMarks } from "./marks.js";

/**
 * @typedef {object} Column
 * @property {string} id What the address calls it.
 * @property {string} title
 * @property {(student: import("./data.js").Student) => string | number} key What it sorts by.
 * @property {(student: import("./data.js").Student) => import("./dom.js").Child[]} cell
 * @property {string} [kind] A class for its cells.
 */

/**
 * @param {string} title
 * @param {"raw" | "penalty" | "automatic" | "score"} field
 * @returns {Column}
 */
function scoreColumn(title, field) {
  /** @param {import("./data.js").Student} student */
  const draw = (student) => {
    const value = student[field];
    if (student.excused) return field === "score" && element("small", {}, "excused");
    if (student.held) return field === "score" && element("span", { class: "tag" }, "held");
    if (value === null && field !== "score") return false;
    if (value === null) {
      return hasJudgeError(student)
        ? element("span", { class: "unknown" }, "unknown")
        : element("small", {}, "to mark");
    }
    if (field === "penalty") return value > 0 && `−${formatScore(value)}`;
    return field === "score" ? element("b", {}, formatScore(value)) : formatScore(value);
  };
  return {
    id: field,
    title,
    kind: "number",
    key: (student) => (student.held || student.excused ? null : student[field]) ?? -1,
    cell: (student) => [draw(student)],
  };
}

/**
 * Says how far the marking of a submission is.
 * @param {import("./data.js").Student} student
 * @param {number} problem
 */
function markingTag(student, problem) {
  const tag = element("span", { class: "tag" });
  return watchMarks(tag, () => {
    const unmarked = isUnmarked(student, problem);
    const done = isEdited(student, problem) ? "edited" : isOverridden(student, problem) ? "override" : "";
    tag.textContent = unmarked ? "to mark" : done;
    tag.classList.toggle("done", !unmarked);
  });
}

/**
 * @param {import("./data.js").Problem} problem
 * @param {number} index
 * @returns {Column}
 */
function problemColumn({ id, name, weight }, index) {
  return {
    id: `in ${id}`,
    title: weight === 1 ? name : `${name} ×${weight}`,
    key: ({ work }) => {
      const { verdict, score, automatic, held } = work[index];
      if (held) return -1;
      return verdict === "MISSING" && !score ? -0.5 : (score ?? automatic ?? -1);
    },
    cell: (student) => {
      const { verdict, score, automatic, held } = student.work[index];
      const shown = score ?? automatic;
      return [
        element(
          "a",
          { href: addressOf(student, index) },
          element("span", { class: "score" }, !held && (verdict !== "MISSING" || Boolean(shown)) && formatScore(shown)),
          " ",
          badge(shownVerdict(student.work[index])),
          " ",
          markingTag(student, index),
        ),
      ];
    },
  };
}

/** @returns {Column[]} */
function chooseColumns() {
  /** @type {Column} */
  const name = {
    id: "name",
    title: "Student",
    key: (student) => student.name,
    cell: (student) => [
      element("a", { href: addressOf(student) }, student.name),
      student.id !== student.name && element("small", {}, ` ${student.id}`),
      " ",
      student.late && element("span", { class: "tag", title: student.handedIn }, "late"),
    ],
  };
  /** @type {Column} */
  const section = {
    id: "section",
    title: "Section",
    kind: "section",
    key: (student) => student.section,
    cell: (student) => [student.section],
  };
  return [
    name,
    ...(report.students.some((student) => student.section) ? [section] : []),
    ...report.problems.map(problemColumn),
    ...(report.students.some(({ automatic }) => automatic !== null) ? [scoreColumn("Automatic", "automatic")] : []),
    ...(report.students.some(({ penalty }) => penalty)
      ? [scoreColumn("Raw", "raw"), scoreColumn("Penalty", "penalty")]
      : []),
    scoreColumn("Score", "score"),
  ];
}

export const columns = chooseColumns();
