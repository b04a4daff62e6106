// Decides which submissions share a mistake.

import { entries, groupBy } from "./data.js";

const promptWords = "The output has a prompt or a label that the problem does not ask for.";

/** By the kind of a failure's cause: mistakes that the comparison names without any diagnosis. */
const wordsByCause = new Map([
  ["extra-prompt", promptWords],
  ["wrong-spacing", "Only spaces or line breaks differ from the expected output."],
  ["wrong-letter-case", "Only the letter case differs from the expected output."],
]);

/** Findings of these kinds say what was seen but name no cause, so unrelated mistakes share them. */
const namesNoCause = new Set(["printing-line", "returning-line", "small-change", "slow-program"]);

/**
 * Words that fit everybody who made one of the commonest mistakes.
 * @param {import("./data.js").Work} work
 */
function knownMistake({ cause, finding }) {
  return wordsByCause.get(cause?.kind ?? "") ?? (finding?.kind === "prompt-or-label" ? promptWords : undefined);
}

/**
 * What a compiler or a runtime said, without the quoted words and the numbers, which differ from student to student.
 * @param {import("./data.js").Message} finding
 */
function toolMessage({ values }) {
  return (values.error ?? values.exception ?? values.report ?? "")
    .replace(/"(?:\\.|[^"\\\n])*"|(?<!\w)['‘`][^'’`\n]*['’`]/g, (quoted) => (/[\p{L}\d]/u.test(quoted) ? "…" : quoted))
    .replace(/(?<!\w)-?\d[\d.e+]*(?<!\.)/g, "…");
}

/**
 * Equal for submissions with the same diagnosis. Empty if there is none, as in results that were stored without kinds.
 * @param {import("./data.js").Work} work
 */
function diagnosisKey(work) {
  const { finding } = work;
  const namesCause = finding?.kind && !namesNoCause.has(finding.kind);
  return knownMistake(work) ?? (namesCause ? `${finding.kind} ${toolMessage(finding)}` : "");
}

/**
 * What went wrong, in words that fit the whole group. Empty if there is no diagnosis.
 * @param {import("./data.js").Entry[]} group
 */
export function sharedDiagnosis(group) {
  const [{ work: example }] = group;
  const texts = [...new Set(group.map(({ work }) => work.finding?.text ?? ""))];
  if (texts.length === 1 && texts[0]) return texts[0];
  if (knownMistake(example) || !diagnosisKey(example)) return knownMistake(example) ?? "";
  const wordSets = texts.map((text) => new Set(text.split(/\s+/)));
  const isShared = (/** @type {string} */ word) => wordSets.every((words) => words.has(word));
  // One kind may be worded in several ways, and then the shared words make no sentence.
  if (2 * [...wordSets[0]].filter(isShared).length <= wordSets[0].size) return `For example: ${texts[0]}`;
  return texts[0].replace(/\S+/g, (word) => (isShared(word) ? word : "…")).replace(/…( …)+/g, "…");
}

export const mistakeGroups = groupBy(entries, ({ problem, work }) => {
  if (work.mistake === null) return null;
  const diagnosis = diagnosisKey(work);
  if (diagnosis) return `${problem} ${diagnosis}`;
  // One signal has many causes, so only the same program is sure to crash for the same one.
  return work.unexplainedCrash ? `${problem} program ${work.content}` : work.mistake;
});
