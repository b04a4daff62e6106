// Which students the table lists. Each box above it stands for one key of the page's address.

import { addressed, allAddressed, changeAddress } from "./address.js";
import { studentsOfConcern } from "./attention.js";
import { entries, heldEntries, report, shownVerdict } from "./data.js";
import { byId } from "./dom.js";
import { isUnmarked } from "./marks.js";

/** @import {Student} from "./data.js" */

const filterBoxes = {
  search: /** @type {HTMLInputElement} */ (byId("search")),
  section: /** @type {HTMLSelectElement} */ (byId("filter-section")),
  show: /** @type {HTMLSelectElement} */ (byId("filter")),
  in: /** @type {HTMLSelectElement} */ (byId("filter-problem")),
};

/** `group` names students who were chosen in a chart, and `id` lists them. */
export const filterKeys = [...Object.keys(filterBoxes), "group", "id"];

export const collator = new Intl.Collator(undefined, { numeric: true });

/** Letters that Unicode does not split into a plain one and a mark. */
const plainLetters = new Map(
  Object.entries({ ł: "l", ø: "o", đ: "d", ð: "d", ħ: "h", ı: "i", ß: "ss", æ: "ae", œ: "oe", þ: "th", "’": "'" }),
);

/**
 * The text without letter case or accents, for searching.
 * @param {string} text
 */
function folded(text) {
  const letters = [...text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "")];
  return letters
    .map((letter) => plainLetters.get(letter) ?? letter)
    .join("")
    .replace(/\s+/g, " ")
    .trim();
}

const sectionNames = [...new Set(report.students.map(({ section }) => section))].filter(Boolean).sort(collator.compare);

/**
 * Each word may be anywhere in the name or the id. A section must match as a whole phrase, or "Section C" would find
 * the c in every "Section".
 * @param {string} typed
 * @returns {(student: Student) => boolean}
 */
function searchFor(typed) {
  const phrase = folded(typed);
  const exact = sectionNames.filter((name) => [folded(name), `section ${folded(name)}`].includes(phrase));
  const found = exact.length ? exact : sectionNames.filter((name) => ` ${folded(name)}`.includes(` ${phrase}`));
  return ({ name, id, section }) => {
    const text = folded(`${name} ${id}`);
    return found.includes(section) || phrase.split(" ").every((word) => text.includes(word));
  };
}

/** @param {Student} student */
function passesFilter(student) {
  const wanted = filterBoxes.show.value;
  const work = student.work.filter((_, problem) => ["", report.problems[problem].id].includes(filterBoxes.in.value));
  switch (wanted) {
    case "":
      return true;
    case "attention":
      return studentsOfConcern.has(student);
    case "unmarked":
      return work.some((one) => isUnmarked(student, student.work.indexOf(one)));
    case "late":
      return student.late;
    case "failed":
      return work.some(({ verdict }) => verdict !== "AC");
    case "AC":
      return work.every((one) => shownVerdict(one) === "AC");
    default:
      return work.some((one) => shownVerdict(one) === wanted);
  }
}

/** Sets the boxes by the address, and returns the students that they leave. A choice that no box has is dropped. */
export function filteredStudents() {
  for (const [key, box] of Object.entries(filterBoxes)) {
    if (box.value !== addressed(key)) box.value = addressed(key);
    if (box.value !== addressed(key)) box.value = "";
  }
  filterBoxes.in.hidden = report.problems.length < 2 || ["", "attention", "late"].includes(filterBoxes.show.value);
  const [isFound, group] = [searchFor(addressed("search")), new Set(allAddressed("id"))];
  return report.students.filter(
    (student) =>
      isFound(student) &&
      ["", student.section].includes(filterBoxes.section.value) &&
      passesFilter(student) &&
      (addressed("group") === "" || group.has(student.id)),
  );
}

/** How the table is narrowed, in words. */
export function filterWords() {
  const { search, ...lists } = filterBoxes;
  const picked = Object.values(lists).filter(({ value, hidden }) => value && !hidden);
  const words = [
    search.value.trim() && `search “${search.value.trim()}”`,
    ...picked.map((box) => box.selectedOptions[0].text),
  ];
  return [...words, addressed("group")].filter(Boolean);
}

export function startFilters() {
  const seen = new Set(entries.map(({ work }) => shownVerdict(work)));
  filterBoxes.section.append(new Option("All sections", ""), ...sectionNames.map((name) => new Option(name, name)));
  filterBoxes.section.hidden = sectionNames.length === 0;
  filterBoxes.show.append(
    new Option("Everybody", ""),
    new Option("Needs a person", "attention"),
    ...(heldEntries.length ? [new Option("Held", "HELD")] : []),
    ...(report.problems.some(({ rubric }) => rubric.length) ? [new Option("To be marked", "unmarked")] : []),
    new Option("Late", "late"),
    new Option("Not accepted", "failed"),
    ...report.verdicts
      .filter(({ code }) => seen.has(code) && code !== "HELD")
      .map(({ code, words }) => new Option(`${words[0].toUpperCase()}${words.slice(1)} (${code})`, code)),
  );
  filterBoxes.in.append(
    new Option("Across all problems", ""),
    ...report.problems.map(({ id, name }) => new Option(`In ${name}`, id)),
  );
  for (const [key, box] of Object.entries(filterBoxes)) {
    box.addEventListener(key === "search" ? "input" : "change", () =>
      changeAddress({ [key]: box.value, at: "students" }),
    );
  }
}
