// The groups of submissions that share a mistake.

import { entries, groupBy, isFailure, plural, report, testVerdict } from "./data.js";

export const mistakeGroups = groupBy(entries, ({ work }) => work.mistake?.id ?? null);

/**
 * Short, and the same after a regrade.
 * @param {import("./data.js").Entry[]} group
 */
export function mistakeId([{ work }]) {
  return work.mistake?.id ?? "";
}

/**
 * Names the tests that the group fails. Empty if its members fail different ones.
 * @param {import("./data.js").Entry[]} group
 */
export function failedTestsText(group) {
  const [{ problem, work }] = group;
  if (group.some((other) => other.work.tests !== work.tests)) return "";
  if (work.tests === "") return "does not compile";
  const names = report.problems[problem].tests
    .filter((_, index) => isFailure(testVerdict(work, index)))
    .map(({ name }) => name);
  return names.length > 3
    ? `fails ${names.slice(0, 2).join(", ")} and ${plural(names.length - 2, "other test")}`
    : `fails ${names.join(", ")}`;
}

/**
 * One line that fits every member.
 * @param {import("./data.js").Entry[]} group
 */
export function mistakeTitle(group) {
  const [{ work }] = group;
  return work.mistake?.title || `Each ${failedTestsText(group)} in the same way`;
}
