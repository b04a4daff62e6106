// One comment for everybody who made a mistake. It becomes a paragraph of each student's own comment.

import { plural } from "./data.js";
import { button, element } from "./dom.js";
import { changeMarks, markOf, watchMarks } from "./marks.js";

/** @param {string} comment */
function paragraphsOf(comment) {
  return comment.trim().split("\n\n").filter(Boolean);
}

/**
 * The box shows the paragraphs that all of the group have, so it can change them after a regrade too.
 * @param {import("./data.js").Entry[]} group
 */
export function sharedCommentForm(group) {
  const cells = group.map(({ student, problem }) => ({ student, problem, item: "" }));
  const common = () =>
    cells
      .map((cell) => paragraphsOf(markOf(cell).comment))
      .reduce((shared, own) => shared.filter((paragraph) => own.includes(paragraph)));
  const box = element("textarea", { rows: "2" });
  const status = element("small", { role: "status" });
  const give = button({ class: "action quiet" }, () => {
    const [old, fresh] = [common(), paragraphsOf(box.value)];
    changeMarks(cells, ({ comment }) => {
      const own = paragraphsOf(comment).filter((paragraph) => ![...old, ...fresh].includes(paragraph));
      return { comment: [...fresh, ...own].join("\n\n") };
    });
  });
  let shown = "";
  const update = () => {
    const given = common().join("\n\n");
    if (given !== shown) box.value = shown = given;
    const isGiven = box.value.trim() === given;
    give.textContent = given && !box.value.trim() ? "Take back from all" : `Give to ${plural(group.length, "student")}`;
    status.textContent = !isGiven ? "Not given yet." : given ? `All ${group.length} have this comment.` : "";
  };
  box.addEventListener("input", update);
  const form = element(
    "div",
    { class: "shared-comment" },
    element("label", {}, "Comment for everybody with this mistake", box),
    element("p", {}, give, " ", status),
  );
  return watchMarks(form, update);
}
