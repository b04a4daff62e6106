#pragma once

#include <array>
#include <concepts>
#include <string_view>

#include "model/class_result.hpp"

// The fields of results.json, in the order in which they are written. `io` is the writer or the reader:
//   `field`     is always written. If a file does not have it, the member keeps its default.
//   `required`  is always written, and a file without it is refused.
//   `if_set`    is written unless it is empty, false or zero.
// The other members of `io` handle what is not stored in the way that the model holds it.

namespace judge::json_fields {

/// In the order of `Cause`.
constexpr std::array<std::string_view, 5> cause_names{"", "idle", "stack_overflow", "signal", "exit_code"};

/// The writer's values are const, and the reader's are not.
template <class Value, class Type>
concept Is = std::same_as<const Value, const Type>;

void fields(auto& io, Is<Excerpt> auto& part) {
  io.field("text", part.text);
  io.field("first_line", part.first_line);
  io.field("first_column", part.first_column);
  io.field("whole_size", part.whole_size);
  io.field("cut_at_end", part.cut_at_end);
  io.if_set("mark", part.mark);
  io.exact_bytes(part);
}

void fields(auto& io, Is<Asked> auto& asked) {
  io.field("label", asked.label);
  io.field("text", asked.text);
}

void fields(auto& io, Is<Evidence> auto& evidence) {
  io.required("input", evidence.input);
  io.required("expected", evidence.expected);
  io.required("output", evidence.output);
  io.field("stderr", evidence.errors);
  io.if_set("arguments", evidence.arguments);
  io.if_set("subject", evidence.subject);
  io.if_set("asked", evidence.asked);
}

/// Results of earlier releases have only the text.
void fields(auto& io, Is<Message> auto& message, const char* text_key = "text") {
  io.field(text_key, message.text);
  io.if_set("kind", message.kind);
  io.if_set("values", message.values);
  io.if_set("remedy", message.remedy);
}

void message_fields(auto& io, auto& judged) {
  io.joined_message(judged);
  io.if_set("causes", judged.causes);
  io.if_set("hint", judged.hint);
  io.if_set("staff_note", judged.staff_note);
}

void fields(auto& io, Is<TestResult> auto& test) {
  io.field("name", test.name);
  io.if_set("group", test.group);
  io.required("verdict", test.verdict);
  io.required("hidden", test.hidden);
  io.field("cpu_ms", test.cpu);
  io.field("wall_ms", test.wall);
  io.kibibytes("memory_kib", test.memory);
  message_fields(io, test);
  io.if_set("description", test.description);
  io.if_set("manual", test.manual);
  io.if_set("gate", test.gate);
  io.if_set("close", test.close);
  io.if_set("fraction", test.fraction);
  io.if_set("awarded", test.awarded);
  io.if_set("cause", test.cause);
  io.if_set("output_digest", test.output_digest);
  io.if_set("evidence", test.evidence);
}

void fields(auto& io, Is<GroupResult> auto& group) {
  io.field("name", group.name);
  io.required("verdict", group.verdict);
  io.field("score", group.score);
  io.field("max_score", group.max_score);
  io.if_set("manual", group.manual);
}

void fields(auto& io, Is<Finding> auto& finding) {
  fields(io, finding.message);
  io.if_set("test", finding.test);
  io.if_set("file", finding.file);
  io.if_set("line", finding.line);
  io.if_set("column", finding.column);
  io.if_set("source_line", finding.source_line);
}

void fields(auto& io, Is<Result> auto& result) {
  io.schema();
  io.field("problem", result.problem);
  io.field("language", result.language);
  io.field("isolation", result.isolation);
  io.required("verdict", result.verdict);
  io.field("score", result.score);
  io.field("max_score", result.max_score);
  io.if_set("held", result.held);
  io.if_set("manual_points", result.manual_points);
  io.if_set("automatic_score", result.automatic_score);
  message_fields(io, result);
  io.field("compiler_output", result.compiler_output);
  io.field("findings", result.findings);
  io.field("groups", result.groups);
  io.field("tests", result.tests);
}

void fields(auto& io, Is<SourceFile> auto& file) {
  io.field("name", file.name);
  io.exact_bytes(file);
}

void fields(auto& io, Is<Submission> auto& submission) {
  io.if_set("source_digest", submission.digest);
  io.field("files", submission.files);
  io.if_set("work", submission.work);
}

void fields(auto& io, Is<Attachment> auto& attachment) {
  fields(io, attachment.file);
  io.field("path", attachment.path);
}

void fields(auto& io, Is<Mark> auto& mark) {
  io.field("problem", mark.problem);
  io.field("item", mark.item);
  io.field("points", mark.points);
  io.field("comment", mark.comment);
  io.field("work", mark.work);
  io.if_set("stale", mark.stale);
  io.if_set("from_rubric", mark.from_rubric);
  io.if_set("file", mark.file);
  io.if_set("line", mark.line);
  io.if_set("pinned", mark.pinned);
  io.if_set("marker", mark.marker);
}

/// A line of marks.log.
void fields(auto& io, Is<MarkEdit> auto& edit) {
  io.field("time", edit.time);
  io.if_set("marker", edit.marker);
  io.required("student", edit.cell.student);
  io.required("problem", edit.cell.problem);
  io.required("item", edit.cell.item);
  io.if_set("file", edit.cell.file);
  io.if_set("line", edit.cell.line);
  io.required("set", edit.value.is_set);
  io.if_set("points", edit.value.points);
  io.if_set("comment", edit.value.comment);
  io.if_set("work", edit.work);
  io.field("source", edit.source);
  io.if_set("row", edit.row);
  io.if_set("save", edit.save);
  io.if_set("comment_id", edit.cell.comment_id);
  io.required("id", edit.id);
  io.field("replaces", edit.replaces);
  io.if_set("passive", edit.is_passive);
}

void fields(auto& io, Is<Deduction> auto& deduction) {
  io.field("amount", deduction.amount);
  io.field("is_percentage", deduction.is_percentage);
}

void fields(auto& io, Is<ManualItem> auto& item) {
  io.field("name", item.name);
  io.field("max_score", item.max_score);
  io.if_set("description", item.description);
}

void fields(auto& io, Is<Note> auto& note) {
  io.field("flag", note.level);
  fields(io, note.message);
  io.if_set("problem", note.problem);
  io.if_set("tells_student", note.tells_student);
}

void fields(auto& io, Is<StudentResult> auto& student) {
  io.required("id", student.id);
  io.field("name", student.name);
  io.if_set("section", student.section);
  io.if_set("email", student.email);
  io.field("late", student.late);
  io.if_set("handed_in", student.handed_in);
  io.if_set("seconds_late", student.seconds_late);
  io.if_set("deadline", student.deadline);
  io.if_set("late_rule", student.late_rule);
  io.if_set("late_deduction", student.late_deduction);
  io.if_set("late_most", student.late_most);
  io.field("raw_score", student.raw_score);
  io.field("penalty", student.penalty);
  io.field("score", student.score);
  io.field("max_score", student.max_score);
  io.if_set("automatic_score", student.automatic_score);
  io.if_set("automatic_raw_score", student.automatic_raw_score);
  io.if_set("excused", student.excused);
  io.field("feedback_file", student.feedback_file);
  io.if_set("absent", student.absent);
  io.if_set("roster_id", student.address.roster_id);
  io.if_set("team", student.address.team);
  io.if_set("feedback_entry", student.address.feedback_entry);
  io.if_set("anonymous", student.address.anonymous);
  io.field("notes", student.notes);
  io.if_set("marks", student.marks);
  io.if_set("attachments", student.attachments);
  io.if_set("work", student.work);
  // A result and its submission share one object.
  io.field("results", student.results);
  io.field("results", student.submissions);
}

void fields(auto& io, Is<TestPreview> auto& preview) {
  io.field("name", preview.name);
  io.required("input", preview.input);
  io.required("expected", preview.expected);
  io.if_set("arguments", preview.arguments);
  io.if_set("asked", preview.asked);
}

void fields(auto& io, Is<ProblemSummary> auto& problem) {
  io.field("id", problem.id);
  io.field("name", problem.name);
  io.field("weight", problem.weight);
  io.field("max_score", problem.max_score);
  io.field("digest", problem.digest);
  io.if_set("manual", problem.manual);
  io.if_set("previews", problem.previews);
}

void fields(auto& io, Is<IgnoredEntry> auto& entry) {
  io.field("path", entry.path);
  fields(io, entry.reason, "reason");
  io.field("flag", entry.flagged);
}

void fields(auto& io, Is<ScoreChange> auto& change) {
  io.field("student", change.student);
  io.field("before", change.before);
  io.field("after", change.after);
  io.if_set("causes", change.reasons);
  io.texts_of("reasons", change.reasons);
}

void fields(auto& io, Is<Shard> auto& shard) {
  io.required("index", shard.index);
  io.required("count", shard.count);
}

/// The class without its lists, which are streamed.
void fields(auto& io, Is<ClassResult> auto& result) {
  io.schema();
  io.field("layout", result.layout);
  io.if_set("deadline", result.deadline);
  io.if_set("assignment", result.assignment);
  io.if_set("assignment_weight", result.assignment_weight);
  io.if_set("released", result.released);
  io.if_set("rubric", result.rubric);
  io.if_set("shard", result.shard);
}

}  // namespace judge::json_fields
