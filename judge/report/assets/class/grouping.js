// Decides which submissions share a mistake.

import { entries, groupBy } from "./data.js";

/** Mistakes that either the comparison or the diagnosis may name, each in words of its own. */
const knownMistakes = [
  {
    sign: /^the only difference is a prompt|^The program (also )?prints .* (does not ask for|is no part of this test)/,
    words: "The output has a prompt or a label that the problem does not ask for.",
  },
  { sign: /^only the spacing/, words: "Only spaces or line breaks differ from the expected output." },
  { sign: /^only the letter case/, words: "Only the letter case differs from the expected output." },
];

/** These findings point at a line but name no cause, so unrelated mistakes get the same words. */
const namesNoCause = /^(This line printed|The output should have ended|One small change|The program is slow|Given )/;

/**
 * A diagnosis without what differs from student to student: its hint, quoted words, numbers and the names of arrays.
 * @param {string} diagnosis
 */
function gist(diagnosis) {
  return diagnosis
    .replace(/\nHint: .*/s, "")
    .replace(/"(?:\\.|[^"\\\n])*"|(?<!\w)['‘`][^'’`\n]*['’`]/g, (quoted) => (/[\p{L}\d]/u.test(quoted) ? "…" : quoted))
    .replace(/(?<!\w)-?\d[\d.e+]*(?<!\.)( extra line)?s?/g, "…$1")
    .replace(/^(This goes (?:past the end of|before the start of|outside)) \w+(?=[,.])/, "$1 …");
}

/**
 * What went wrong, in words that fit everybody who made the mistake. Empty if there is no diagnosis.
 * @param {import("./data.js").Work} work
 */
export function diagnosisOf({ finding, symptom }) {
  const known = knownMistakes.find(({ sign }) => sign.test(symptom) || sign.test(finding));
  return known?.words ?? (namesNoCause.test(finding) ? "" : gist(finding));
}

export const mistakeGroups = groupBy(entries, ({ problem, work }) => {
  if (work.mistake === null) return null;
  const diagnosis = diagnosisOf(work);
  if (diagnosis) return `${problem} ${diagnosis}`;
  // One signal has many causes, so only the same program is sure to crash for the same one.
  return work.unexplainedCrash ? `${problem} program ${work.content}` : work.mistake;
});
