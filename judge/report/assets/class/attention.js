// What a person must look at before the marks go out, and the lists of what changed or was left out.

import { entries, formatScore, groupBy, identicalGroups, plural, report, studentsById } from "./data.js";
import { byId, element, people, rows } from "./dom.js";

/**
 * @typedef {object} Concern
 * @property {string} id
 * @property {string} title
 * @property {string} advice
 * @property {{subject: string, text: string, who: {student: import("./data.js").Student, problem?: number}[]}[]} items
 */

/**
 * @param {import("./data.js").Entry[]} group Submissions for one problem.
 * @param {string} text
 */
function concernAbout(group, text) {
  return { subject: report.problems[group[0].problem].name, text, who: group };
}

function flaggedHandIns() {
  const ofNobody = report.ignored
    .filter(({ flagged }) => flagged)
    .map(({ path, reason }) => ({ subject: path, text: reason, who: [] }));
  const flags = report.students.flatMap((student) =>
    student.notes.filter(({ flag }) => flag).map((note) => ({ student, note })),
  );
  const ofStudents = groupBy(flags, ({ note }) => `${note.problem} ${note.text}`).map((group) => {
    const { note } = group[0];
    const problem = report.problems.findIndex(({ id }) => id === note.problem);
    const who = group.map(({ student }) => (problem < 0 ? { student } : { student, problem }));
    return { subject: report.problems[problem]?.name ?? "", text: note.text, who };
  });
  return [...ofNobody, ...ofStudents];
}

/** @returns {Concern[]} */
function findConcerns() {
  const unjudged = entries.filter(({ work }) => work.verdict === "JE");
  const flagged = flaggedHandIns();
  const close = entries.filter(({ work }) => work.close.length > 0);
  return [
    {
      id: "judge-errors",
      title: `${plural(unjudged.length, "submission")} could not be judged`,
      advice: "These scores are blank, not zero. Fix the cause and grade again.",
      items: groupBy(unjudged, ({ problem, work }) => `${problem} ${work.message}`).map((group) =>
        concernAbout(group, group[0].work.message),
      ),
    },
    {
      id: "flagged",
      title: "Files and hand-ins to check",
      advice:
        "The judge does not guess, so work may be here that earned no points. To say which problem a file is for, " +
        "grade again with --assign PATH=PROBLEM.",
      items: flagged,
    },
    {
      id: "close-timings",
      title: plural(close.length, "close timing"),
      advice: "Each was run again alone before its verdict stood. Another machine may decide otherwise.",
      items: close.map((entry) => {
        const [first, ...others] = entry.work.close;
        return concernAbout([entry], others.length ? `${first}, and ${plural(others.length, "other test")}` : first);
      }),
    },
  ].filter(({ items }) => items.length > 0);
}

const concerns = findConcerns();

export const studentsOfConcern = new Set(
  concerns.flatMap(({ items }) => items.flatMap(({ who }) => who.map(({ student }) => student))),
);

/**
 * @param {string} subject
 * @param {string} text
 */
function statement(subject, text) {
  return element("p", {}, subject !== "" && element("b", {}, `${subject}: `), text);
}

/** @returns {number} How many things there are to look at. */
export function drawAttention() {
  const section = byId("attention");
  if (concerns.length === 0) {
    section.append(element("p", { class: "all-clear" }, "Nothing: no judge error, unmatched file or close timing."));
  }
  for (const { id, title, advice, items } of concerns) {
    section.append(
      element(
        "details",
        { id, class: id === "judge-errors" ? "concern JE" : "concern", open: "" },
        element("summary", {}, title),
        element("p", { class: "muted" }, advice),
        rows(items, ({ subject, text, who }) => [statement(subject, text), people(who)]),
      ),
    );
  }
  return concerns.reduce((sum, { items }) => sum + items.length, 0);
}

export function drawIdentical() {
  byId("identical").hidden = identicalGroups.length === 0;
  byId("identical").append(
    rows(identicalGroups, (group) => {
      const { subject, text } = concernAbout(group, `${plural(group.length, "student")}, ${group[0].work.verdict}`);
      return [statement(subject, text), people(group)];
    }),
  );
  return identicalGroups.length;
}

export function drawChanges() {
  byId("changes").hidden = report.changes.length === 0;
  byId("changes").append(
    rows(report.changes, ({ student: id, before, after, reason }) => {
      const student = studentsById.get(id);
      return [
        statement(`${formatScore(before)} → ${formatScore(after)}`, reason),
        student ? people([{ student }]) : element("p", {}, id),
      ];
    }),
  );
  return report.changes.length;
}

export function drawIgnored() {
  byId("ignored").hidden = report.ignored.length === 0;
  byId("ignored").append(
    rows(report.ignored, ({ path, reason }) => [element("p", {}, path), element("p", { class: "muted" }, reason)]),
  );
  return report.ignored.length;
}
