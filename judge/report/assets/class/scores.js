// The score distribution, and the verdicts of each problem.

import { entries, formatScore, hasJudgeError, plural, report, shownVerdict } from "./data.js";
import { button, byId, element, figure, legend } from "./dom.js";
import { selectStudents } from "./roster.js";

const absent = report.students.filter(
  ({ work, excused }) => !excused && work.every((one) => shownVerdict(one) === "MISSING"),
);
const unscored = report.students.filter(({ score, excused }) => score === null && !excused);
const heldCount = unscored.filter(({ held }) => held).length;
const unmarkedCount = unscored.filter((student) => !hasJudgeError(student) && !student.held).length;

/** Until marking is done, the figures show what the tests gave, so that they cover the whole class. */
const chartedScore = report.isAutomatic ? "automatic" : "score";
const automaticPrefix = report.isAutomatic ? "automatic " : "";

/** @param {number | null} score */
function scoreOrDash(score) {
  return score === null ? "–" : formatScore(score);
}

function tiles() {
  const outOf = `of ${formatScore(report.students[0]?.max ?? 0)}`;
  const unknown = unscored.length - unmarkedCount - heldCount;
  /** @type {(value: string | number, label: string, kind?: string) => HTMLElement} */
  const tile = (value, label, kind = "") =>
    element("div", { class: `tile ${kind}` }, element("b", {}, String(value)), label);
  return element(
    "div",
    { class: "tiles" },
    tile(scoreOrDash(report.median), `${automaticPrefix}median, ${outOf}`),
    tile(scoreOrDash(report.mean), `${automaticPrefix}mean, ${outOf}`),
    tile(report.students.filter(({ score, max }) => score !== null && score >= max).length, "full marks"),
    tile(report.students.filter(({ late }) => late).length, "late"),
    tile(absent.length, "with no program"),
    unmarkedCount > 0 && tile(unmarkedCount, "waiting for marks"),
    heldCount > 0 && tile(heldCount, "held"),
    unknown > 0 && tile(unknown, "unknown", "JE"),
  );
}

function histogram() {
  const tallest = 150;
  const scored = report.students.filter((student) => student[chartedScore] !== null && !student.excused);
  /** @type {import("./data.js").Student[][]} Ten tenths, and full marks. */
  const bins = Array.from({ length: 11 }, () => []);
  for (const student of scored) {
    const tenths = student.max > 0 ? Math.floor(((student[chartedScore] ?? 0) * 10) / student.max + 1e-9) : 10;
    bins[Math.max(0, Math.min(10, tenths))].push(student);
  }
  const most = Math.max(1, ...bins.map(({ length }) => length));
  const bars = bins.map((students, index) => {
    const range = index === 10 ? "Full marks" : `${index * 10}% to under ${index * 10 + 10}%`;
    const bar = button(
      { class: "bin", title: `${range}: ${plural(students.length, "student")}` },
      () => selectStudents(range, students),
      element("span", { class: "size" }, students.length > 0 && String(students.length)),
      element("span", { class: "bar", style: `height:${Math.ceil((students.length / most) * tallest)}px` }),
      element("span", { class: "range" }, index === 10 ? "100" : `${index * 10}+`),
    );
    bar.disabled = students.length === 0;
    return bar;
  });
  const count = element("small", {}, `${plural(scored.length, "student")} with a known score`);
  const title = `${report.isAutomatic ? "Automatic" : "Final"} score, in percent `;
  return figure([title, count], element("div", { class: "histogram" }, bars));
}

/**
 * @param {import("./data.js").Problem} problem
 * @param {number} index
 */
function problemBar(problem, index) {
  const shares = report.verdicts.map((verdict) => ({
    ...verdict,
    students: report.students.filter(({ work }) => shownVerdict(work[index]) === verdict.code),
  }));
  const scores = report.students
    .filter(({ work, excused }) => !work[index].held && !excused)
    .flatMap(({ work }) => work[index][chartedScore] ?? work[index].score ?? []);
  const mean = scores.length ? scores.reduce((sum, score) => sum + score, 0) / scores.length : null;
  const accepted = shares.find(({ code }) => code === "AC")?.students.length;
  const figures = `${accepted} accepted · ${automaticPrefix}mean ${scoreOrDash(mean)} of ${formatScore(problem.max)}`;
  const segments = shares
    .filter(({ students }) => students.length > 0)
    .map(({ code, words, students }) => {
      const title = `${words}: ${plural(students.length, "student")}`;
      const select = () => selectStudents(`${problem.name}: ${words}`, students);
      return button({ class: `area ${code}`, style: `flex:${students.length}`, title }, select);
    });
  return element(
    "div",
    { class: "problem-bar" },
    element("p", {}, problem.name, element("small", {}, figures)),
    element("div", { class: "stack" }, segments),
  );
}

export function drawScores() {
  const colours = legend(entries.map(({ work }) => shownVerdict(work)));
  const verdicts = figure("Verdicts", ...report.problems.map(problemBar), colours);
  byId("scores").append(tiles(), element("div", { class: "charts" }, histogram(), verdicts));
}
