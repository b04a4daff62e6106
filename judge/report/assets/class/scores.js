// The score distribution, and the verdicts of each problem.

import { entries, formatScore, plural, report } from "./data.js";
import { button, byId, element, legend } from "./dom.js";
import { selectStudents } from "./roster.js";

/** Those who handed in nothing would only drag the figures down, so they are counted apart. */
const absent = report.students.filter(({ work }) => work.every(({ verdict }) => verdict === "MISSING"));
const scored = report.students.filter((student) => student.score !== null && !absent.includes(student));

/** @param {number[]} numbers */
function mean(numbers) {
  return numbers.length ? numbers.reduce((sum, number) => sum + number, 0) / numbers.length : null;
}

/** @param {number[]} numbers */
function median(numbers) {
  const sorted = [...numbers].sort((a, b) => a - b);
  return mean(sorted.slice(Math.floor((sorted.length - 1) / 2), Math.floor(sorted.length / 2) + 1));
}

/** @param {number | null} figure */
function roughly(figure) {
  return figure === null ? "–" : String(Math.round(figure * 10) / 10);
}

function tiles() {
  const scores = scored.map(({ score }) => score ?? 0);
  const outOf = `of ${formatScore(report.students[0]?.max ?? 0)}`;
  const unknown = report.students.filter(({ score }) => score === null).length;
  /** @type {(figure: string | number, label: string, kind?: string) => HTMLElement} */
  const tile = (figure, label, kind = "") =>
    element("div", { class: `tile ${kind}` }, element("b", {}, String(figure)), label);
  return element(
    "div",
    { class: "tiles" },
    tile(roughly(median(scores)), `median, ${outOf}`),
    tile(roughly(mean(scores)), `mean, ${outOf}`),
    tile(scored.filter(({ score, max }) => (score ?? 0) >= max).length, "full marks"),
    tile(report.students.filter(({ late }) => late).length, "late"),
    tile(absent.length, "with no program"),
    unknown > 0 && tile(unknown, "unknown", "JE"),
  );
}

function histogram() {
  const tallest = 150;
  /** @type {import("./data.js").Student[][]} Ten tenths, and full marks. */
  const bins = Array.from({ length: 11 }, () => []);
  for (const student of scored) {
    const tenths = student.max > 0 ? Math.floor(((student.score ?? 0) * 10) / student.max + 1e-9) : 10;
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
  return element(
    "figure",
    {},
    element(
      "figcaption",
      {},
      "Final score, in percent ",
      element("small", {}, `${plural(scored.length, "student")} with a program and a known score`),
    ),
    element("div", { class: "histogram" }, bars),
  );
}

/**
 * @param {import("./data.js").Problem} problem
 * @param {number} index
 */
function problemBar(problem, index) {
  const shares = report.verdicts.map((verdict) => ({
    ...verdict,
    students: report.students.filter(({ work }) => work[index].verdict === verdict.code),
  }));
  const scores = report.students.flatMap(({ work }) =>
    work[index].verdict === "MISSING" ? [] : (work[index].score ?? []),
  );
  const accepted = shares.find(({ code }) => code === "AC")?.students.length;
  return element(
    "div",
    { class: "problem-bar" },
    element(
      "p",
      {},
      problem.name,
      element("small", {}, `${accepted} accepted · mean ${roughly(mean(scores))} of ${formatScore(problem.max)}`),
    ),
    element(
      "div",
      { class: "stack" },
      shares
        .filter(({ students }) => students.length > 0)
        .map(({ code, words, students }) =>
          button(
            {
              class: `area ${code}`,
              style: `flex:${students.length}`,
              title: `${words}: ${plural(students.length, "student")}`,
            },
            () => selectStudents(`${problem.name}: ${words}`, students),
          ),
        ),
    ),
  );
}

export function drawScores() {
  byId("scores").append(
    tiles(),
    element(
      "div",
      { class: "charts" },
      histogram(),
      element(
        "figure",
        {},
        element("figcaption", {}, "Verdicts"),
        report.problems.map(problemBar),
        legend(entries.map(({ work }) => work.verdict)),
      ),
    ),
  );
}
