// What a person must look at before the marks go out, and the lists of what changed or was left out.

import { entries, formatScore, groupBy, heldEntries, identicalGroups, plural, report } from "./data.js";
import { studentsById, verdictWords } from "./data.js";
import { badge, byId, element, people, remedyOf, rows } from "./dom.js";
import { settleHeldForm } from "./mark_held.js";

/**
 * @typedef {object} Concern
 * @property {string} id
 * @property {string} title
 * @property {string} advice
 * @property {{subject: string, text: string, remedy?: string, isHeld?: boolean, who: import("./dom.js").Member[]}[]} items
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
  // A file that matches no problem holds each problem that lacks a program, and is still one thing to look at.
  const flags = report.students.flatMap((student) =>
    groupBy(student.notes, ({ flag, text }) => (flag ? text : null)).map((notes) => {
      const problems = [...report.problems.keys()].filter((at) =>
        notes.some(({ problem }) => problem === report.problems[at].id),
      );
      const subject = problems.map((at) => report.problems[at].name).join(", ");
      const isHeld = problems.length ? problems.every((at) => student.work[at].held) : student.held;
      return {
        subject,
        text: notes[0].text,
        remedy: notes[0].remedy,
        isHeld,
        who: [{ student, problem: problems[0] }],
      };
    }),
  );
  const ofStudents = groupBy(
    flags,
    ({ subject, text, remedy, isHeld }) => `${subject} ${text} ${remedy} ${isHeld}`,
  ).map((group) => ({ ...group[0], who: group.flatMap(({ who }) => who) }));
  return [...ofStudents.sort((a, b) => Number(b.isHeld) - Number(a.isHeld)), ...ofNobody];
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
      title: heldEntries.length
        ? `Flags to act on, with ${plural(heldEntries.length, "held score")}`
        : "Flags to act on",
      advice: heldEntries.length
        ? "A held score is blank, not zero, until a person settles it."
        : "The scores stand unless you change them.",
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
 * @param {...(import("./dom.js").Child | import("./dom.js").Child[])} text
 */
function statement(subject, ...text) {
  return element("p", {}, subject !== "" && element("b", {}, `${subject}: `), ...text);
}

/** @returns {number} How many things there are to look at. */
export function drawAttention() {
  const section = byId("attention");
  if (concerns.length === 0) {
    section.append(element("p", { class: "all-clear" }, "Nothing: no judge error, held score, flag or close timing."));
  }
  for (const { id, title, advice, items } of concerns) {
    const everybody = items.flatMap(({ who }) => who);
    section.append(
      element(
        "details",
        { id, class: id === "judge-errors" ? "concern JE" : "concern", open: "" },
        element("summary", {}, title),
        element("p", { class: "muted" }, advice),
        rows(items, (item) => [
          statement(item.subject, item.text, item.isHeld === true && [" ", badge("HELD")], remedyOf(item)),
          people(item.who, undefined, everybody),
        ]),
        id === "flagged" && settleHeldForm(heldEntries),
      ),
    );
  }
  return concerns.reduce((sum, { items }) => sum + items.length, 0);
}

export function drawIdentical() {
  byId("identical").hidden = identicalGroups.length === 0;
  byId("identical").append(
    rows(identicalGroups, (group) => {
      const { subject, text } = concernAbout(
        group,
        `${plural(group.length, "student")}, ${verdictWords(group[0].work.verdict)}`,
      );
      return [statement(subject, text), people(group, undefined, identicalGroups.flat())];
    }),
  );
  return identicalGroups.length;
}

export function drawChanges() {
  byId("changes").hidden = report.changes.length === 0;
  const everybody = report.changes
    .flatMap(({ student }) => studentsById.get(student) ?? [])
    .map((student) => ({ student }));
  byId("changes").append(
    rows(report.changes, ({ student: id, before, after, reason }) => {
      const student = studentsById.get(id);
      return [
        statement(`${formatScore(before)} → ${formatScore(after)}`, reason),
        student ? people([{ student }], undefined, everybody) : element("p", {}, id),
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
