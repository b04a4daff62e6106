// The class as class_page.cpp wrote it into the page.

/**
 * A note about a hand-in. Only staff may read the remedy.
 * @typedef {{text: string, remedy: string, kind: string, flag: boolean, problem: string}} Note
 */

/**
 * What report/mistakes.hpp says of a failure.
 * @typedef {{id: string, title: string, isUnexplainedCrash: boolean}} Mistake
 */

/**
 * One student's submission for one problem. The last five fields are indexes into `Report.fragments`.
 * @typedef {object} Work
 * @property {string} verdict
 * @property {number | null} score
 * @property {boolean} held A person must settle a doubt. `automatic` is then what the judge found.
 * @property {number | null} automatic What the tests alone gave, if people have a say in the score.
 * @property {string} version What marks.csv calls `work`.
 * @property {string} message
 * @property {string} tests A digit for each test, which indexes `Report.verdicts`; empty if none ran.
 * @property {Record<number, number>} messages For each failed test, an index into `Report.texts`.
 * @property {string[]} close The tests that ran near the time limit.
 * @property {Mistake | null} mistake
 * @property {number | null} content Equal for byte-identical submissions.
 * @property {number} groups
 * @property {number} failures
 * @property {number} compiler
 * @property {number} table
 * @property {number} sources
 */

/**
 * @typedef {object} Student
 * @property {string} id
 * @property {string} name
 * @property {string} section
 * @property {string} feedback
 * @property {boolean} held Whether a held result keeps the score blank.
 * @property {boolean} late
 * @property {string} handedIn
 * @property {number | null} raw
 * @property {number | null} penalty
 * @property {number | null} score
 * @property {number | null} automatic
 * @property {number} max
 * @property {string} version
 * @property {boolean} excused
 * @property {string[]} unsettled The ids of the problems whose marks hold the score.
 * @property {{name: string, path: string}[]} attachments
 * @property {Note[]} notes
 * @property {Work[]} work One for each problem.
 */

/**
 * @typedef {object} Test
 * @property {string} name
 * @property {boolean} hidden
 * @property {boolean} manual
 * @property {string} description
 * @property {number | null} preview Its input and answer in `Report.fragments`; null if they are not at hand.
 */

/**
 * @typedef {object} Problem
 * @property {string} id
 * @property {string} name
 * @property {number} weight
 * @property {number} max
 * @property {Test[]} tests
 * @property {{name: string, max: number, description: string}[]} rubric
 */

/**
 * @typedef {object} Report
 * @property {string} deadline
 * @property {string} shard
 * @property {string} assignment
 * @property {boolean} isAutomatic Whether the mean and the median are of automatic scores, as marks are awaited.
 * @property {number | null} mean
 * @property {number | null} median
 * @property {{code: string, words: string}[]} verdicts
 * @property {Problem[]} problems
 * @property {Student[]} students
 * @property {{path: string, reason: string, flagged: boolean}[]} ignored
 * @property {{student: string, before: number | null, after: number | null, reason: string}[]} changes
 * @property {import("./mark_edits.js").Edit[]} history The lines of marks.log, which leave out empty fields.
 * @property {string[]} texts
 * @property {string[]} fragments HTML in which the judge has escaped every user's text.
 */

/** @typedef {{student: Student, problem: number, work: Work}} Entry */

/** @type {Report} */
export const report = JSON.parse(document.getElementById("data")?.textContent ?? "");

/** @type {Entry[]} */
export const entries = report.students.flatMap((student) =>
  student.work.map((work, problem) => ({ student, problem, work })),
);

export const heldEntries = entries.filter(({ student, work }) => student.held && work.held);

export const studentsById = new Map(report.students.map((student) => [student.id, student]));

/**
 * Largest group first. Items whose key is null are left out.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => string | number | null} keyOf
 * @returns {T[][]}
 */
export function groupBy(items, keyOf) {
  /** @type {Map<string | number, T[]>} */
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (key === null) continue;
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

export const identicalGroups = groupBy(entries, ({ problem, work }) =>
  work.content === null ? null : `${problem} ${work.content}`,
).filter((group) => group.length > 1);

const namesakes = new Set(
  groupBy(report.students, ({ name }) => name)
    .filter(({ length }) => length > 1)
    .flat(),
);

/**
 * The name, with the id where two students share it.
 * @param {Student} student
 */
export function distinctName(student) {
  return namesakes.has(student) ? `${student.name} (${student.id})` : student.name;
}

/**
 * The verdict to show. That of a held result is in doubt, so it has a code of its own.
 * @param {Work} work
 */
export function shownVerdict({ held, verdict }) {
  return held ? "HELD" : verdict;
}

/** @param {string} code */
export function verdictWords(code) {
  return report.verdicts.find((verdict) => verdict.code === code)?.words ?? code;
}

/**
 * @param {Work} work
 * @param {number} test
 */
export function testVerdict(work, test) {
  return report.verdicts[Number(work.tests[test])]?.code ?? "SKIP";
}

/** @param {string} verdict */
export function isFailure(verdict) {
  return !["AC", "SKIP", "JE"].includes(verdict);
}

/**
 * How many programs passed a test, of those that it was run on. The percentage is rounded down.
 * @param {Entry[]} programs
 * @param {number} test
 */
export function passRate(programs, test) {
  const verdicts = programs.map(({ work }) => testVerdict(work, test));
  const passed = verdicts.filter((verdict) => verdict === "AC").length;
  const ran = passed + verdicts.filter(isFailure).length;
  return { passed, ran, text: ran ? `${Math.floor((passed * 100) / ran)}%` : "–" };
}

/**
 * The submissions for a problem on which tests ran.
 * @param {number} problem
 */
export function testedPrograms(problem) {
  return entries.filter((entry) => entry.problem === problem && entry.work.tests !== "");
}

/** @param {Student} student */
export function hasJudgeError({ work }) {
  return work.some(({ verdict }) => verdict === "JE");
}

/** @param {number | null} score */
export function formatScore(score) {
  return score === null ? "?" : String(Math.round(score * 100) / 100);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function plural(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
