// Settles held scores, one or many at a time.

import { distinctName, formatScore, plural, report } from "./data.js";
import { button, element } from "./dom.js";
import { noValue, parsePoints, valueOf } from "./mark_edits.js";
import { applied, cellOf, isOverridden, isStale, setMarks, watchMarks } from "./marks.js";

/** @import {Entry} from "./data.js" */
/** @import {Cell, Value} from "./mark_edits.js" */

/** @param {Entry} entry */
function isAccepted({ student, problem }) {
  return [problem, -1].map((at) => cellOf(student, at, "accept")).some((cell) => valueOf(cell).set && !isStale(cell));
}

/**
 * A score may also be held for its marks, as after a conflict, which accepting does not settle.
 * @param {Entry} entry
 */
export function isInDoubt({ student, problem, work }) {
  return work.held && !student.unsettled.includes(report.problems[problem].id);
}

/**
 * Accepts or overrides, all at once, the ticked ones of the held scores that nobody has settled yet.
 * @param {Entry[]} held
 */
export function settleHeldForm(held) {
  const choices = held.filter(isInDoubt).map((entry) => {
    const { name, max } = report.problems[entry.problem];
    const tick = element("input", { type: "checkbox", checked: "", autocomplete: "off" });
    const found = `${distinctName(entry.student)}, ${name}: ${formatScore(entry.work.automatic)}`;
    return { ...entry, max, tick, label: element("label", {}, tick, found) };
  });
  const open = () => choices.filter((one) => !isAccepted(one) && !isOverridden(one.student, one.problem));
  const ticked = () => open().filter(({ tick }) => tick.checked);
  const points = element("input", { inputmode: "decimal", "aria-label": "The score to give", autocomplete: "off" });
  const status = element("small", { role: "status" });
  /** @type {Cell[]} */
  let settledLast = [];
  /** @type {(item: string, value: Value) => void} */
  const settle = (item, value) => {
    settledLast = ticked().map(({ student, problem }) => cellOf(student, problem, item));
    setMarks(settledLast.map((cell) => [cell, value]));
    undo.focus();
  };
  const overrideTicked = () => {
    const [number, most] = [parsePoints(points.value), Math.min(...ticked().map(({ max }) => max))];
    if (number >= 0 && number <= most) settle("override", { ...applied, points: points.value.trim() });
    else status.textContent = `Write a number from 0 to ${formatScore(most)}.`;
  };
  const accept = button({ class: "action quiet" }, () => settle("accept", applied));
  const override = button({ class: "action quiet" }, overrideTicked, "Override with");
  const undo = button({ class: "link" }, () => setMarks(settledLast.splice(0).map((cell) => [cell, noValue])), "Undo");
  const actions = element("span", {}, accept, " or ", override, points);
  const form = element(
    "div",
    { class: "settle-held" },
    element(
      "p",
      {},
      choices.map(({ label }) => label),
    ),
    element("p", {}, actions, status, undo),
  );
  const update = () => {
    const left = open();
    for (const one of choices) one.label.hidden = !left.includes(one);
    [form.hidden, actions.hidden, undo.hidden] = [choices.length === 0, left.length === 0, settledLast.length === 0];
    accept.disabled = override.disabled = ticked().length === 0;
    accept.textContent = `Accept ${plural(ticked().length, "score")}`;
    const settled = choices.length - left.length;
    status.textContent = settled ? `${plural(settled, "score")} will be settled once you save and grade again.` : "";
  };
  for (const { tick } of choices) tick.addEventListener("change", update);
  return watchMarks(form, update);
}
