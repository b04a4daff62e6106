// The class as class_page.cpp wrote it into the page.

/**
 * One student's submission for one problem. The last five fields are indexes into `Report.fragments`.
 * @typedef {object} Work
 * @property {string} verdict
 * @property {number | null} score
 * @property {string} message
 * @property {string} tests A digit for each test, which indexes `Report.verdicts`; empty if none ran.
 * @property {string[]} close The tests that ran near the time limit.
 * @property {number | null} mistake Equal for submissions that fail in the same way.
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
 * @property {boolean} late
 * @property {string} handedIn
 * @property {number | null} raw
 * @property {number | null} penalty
 * @property {number | null} score
 * @property {number} max
 * @property {{flag: boolean, problem: string, text: string}[]} notes
 * @property {Work[]} work One for each problem.
 */

/**
 * @typedef {object} Problem
 * @property {string} id
 * @property {string} name
 * @property {number} weight
 * @property {number} max
 * @property {{name: string, hidden: boolean}[]} tests
 */

/**
 * @typedef {object} Report
 * @property {string} deadline
 * @property {string} shard
 * @property {{code: string, words: string}[]} verdicts
 * @property {Problem[]} problems
 * @property {Student[]} students
 * @property {{path: string, reason: string, flagged: boolean}[]} ignored
 * @property {{student: string, before: number | null, after: number | null, reason: string}[]} changes
 * @property {string[]} fragments HTML in which the judge has escaped every user's text.
 */

/** @typedef {{student: Student, problem: number, work: Work}} Entry */

/** @type {Report} */
export const report = JSON.parse(document.getElementById("data")?.textContent ?? "");

/** @type {Entry[]} */
export const entries = report.students.flatMap((student) =>
  student.work.map((work, problem) => ({ student, problem, work })),
);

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

export const mistakeGroups = groupBy(entries, ({ work }) => work.mistake);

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
