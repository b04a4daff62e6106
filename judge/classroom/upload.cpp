#include "classroom/upload.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/units.hpp"
#include "report/view.hpp"

namespace judge {
namespace {

/// One spelling for `85`, `85.00` and `85,00`.
std::string plain_mark(const std::string& mark) {
  const auto points = read_points(mark);
  return points ? format_score(*points) : mark;
}

/// Whether the download, or a person's mark, gives the student a score. Otherwise it is a 0 for being absent.
bool has_own_score(const StudentResult& student) {
  return !student.absent ||
         std::ranges::any_of(student.marks, [](const Mark& mark) { return mark.points.has_value(); });
}

}  // namespace

std::vector<std::string> replaceable_kinds() { return {"absent", "marks", "comments", "excused", "all"}; }

bool is_excused(std::string_view mark) { return lists_word("ex excused exempt", to_lower(mark)); }

std::optional<double> read_points(std::string_view text) {
  const std::size_t last = text.find_last_of(".,");
  std::string digits(text);
  if (has_text(text, ".") && has_text(text, ",")) {
    std::erase(digits, text[last] == '.' ? ',' : '.');
  } else if (last != std::string_view::npos && text.size() - last == 4) {
    return std::nullopt;
  }
  const auto points = parse_number<double>(replace_all(digits, ",", "."));
  return points && std::isfinite(*points) ? points : std::nullopt;
}

Maximum Maximum::read(std::string_view text, std::string_view file, int line, std::size_t column) {
  const auto points = read_points(text);
  if (!points || *points <= 0) {
    throw InputError(
        file, line, static_cast<int>(column) + 1,
        fmt::format("the maximum '{}' is not a clear number above 0, so marks cannot be scaled to "
                    "it; give the assignment points, and download the file again",
                    escape_line(text)));
  }
  const std::size_t last = text.find_last_of(".,");
  return {points, last != std::string_view::npos && text[last] == ','};
}

Upload::Upload(std::vector<std::string> replace, fs::path log, std::string gradebook,
               std::string_view lms_file)
    : replace_(std::move(replace)),
      log_file_(std::move(log)),
      gradebook_(std::move(gradebook)),
      lms_file_(lms_file) {
  read_log();
}

void Upload::read_log() {
  const std::string text = log_file_.empty() ? "" : try_read_file(log_file_).value_or("");
  for (const auto line : split_lines(text)) log_.emplace(trim(line));
}

bool Upload::replaces(std::string_view kind) const {
  return contains(replace_, kind) || contains(replace_, "all");
}

std::string Upload::log_entry(const StudentResult& student, std::string_view value) const {
  return fmt::format("{}\t{}\t{}", escape_line(gradebook_), student.id, escape_line(value));
}

std::string Upload::reason_to_leave(const StudentResult& student, const HeldMark& held) const {
  if (held.locked) return "locked in the LMS";
  if (is_excused(held.mark) && !replaces("excused")) return "excused (--replace excused marks them)";
  if (!has_own_score(student) && !held.none_handed_in && !replaces("absent")) {
    return "not in the download (--replace absent gives them 0)";
  }
  if (student.score) return "";
  return std::ranges::any_of(student.results, &Result::held) ? "held for a person to decide" : "no score yet";
}

std::optional<std::string> Upload::mark_for(const StudentResult& student, const HeldMark& held,
                                            const Maximum& maximum) {
  if (const std::string reason = reason_to_leave(student, held); !reason.empty()) {
    left_[reason].push_back(name_and_id(student));
    return std::nullopt;
  }
  const double scale =
      student.max_score > 0 ? maximum.points.value_or(student.max_score) / student.max_score : 1;
  if (scale != 1) {
    scaling_ =
        fmt::format("scores out of {} were scaled to the {}'s maximum of {}", format_score(student.max_score),
                    lms_file_, format_score(maximum.points.value_or(0)));
  }
  const std::string mark = format_score(student.score.value_or(0) * scale);
  if (maximum.is_strict && student.score > student.max_score) {
    left_["above the maximum, which the LMS would refuse"].push_back(name_and_id(student) + " has " + mark);
    return std::nullopt;
  }
  const std::string before = plain_mark(held.mark);
  if (before == mark) {
    ++same_;
    return held.mark;
  }
  if (!before.empty() && !is_excused(before) && !log_.contains(log_entry(student, before)) &&
      !replaces("marks")) {
    left_["a mark that a person may have entered (--replace marks replaces it)"].push_back(
        fmt::format("{} keeps {} instead of {}", name_and_id(student), before, mark));
    return std::nullopt;
  }
  ++(before.empty() ? set_ : changed_);
  log_.insert(log_entry(student, mark));
  return maximum.decimal_comma ? replace_all(mark, ".", ",") : mark;
}

bool Upload::takes_comment(const StudentResult& student, const HeldMark& held, const std::string& comment) {
  const auto entry_for = [&](const std::string& text) {
    return log_entry(student, "comment " + digest_of(text).substr(0, 16));
  };
  if (!held.comment.empty() && held.comment != comment && !log_.contains(entry_for(held.comment)) &&
      !replaces("comments")) {
    kept_comments_.push_back(name_and_id(student));
    return false;
  }
  log_.insert(entry_for(comment));
  return true;
}

void Upload::leave_unknown(const StudentResult& student) {
  if (has_own_score(student)) left_["not in the " + lms_file_].push_back(name_and_id(student));
}

std::vector<std::string> Upload::summary() const {
  std::size_t left = same_;
  for (const auto& [reason, students] : left_) left += students.size();
  std::vector<std::string> lines{
      fmt::format("the gradebook sets {}, changes {} and leaves {}", plural(set_, "mark"), changed_, left)};
  if (!scaling_.empty()) lines.push_back(scaling_);
  if (same_ > 0) lines.push_back(fmt::format("left, already right: {}", plural(same_, "mark")));
  for (const auto& [reason, students] : left_) {
    lines.push_back(fmt::format("left, {}: {}", reason, join(students, "; ")));
  }
  if (!kept_comments_.empty()) {
    lines.push_back("kept a comment that a person may have entered (--replace comments replaces it): " +
                    join(kept_comments_, "; "));
  }
  return lines;
}

void Upload::save_log() {
  read_log();
  write_file(log_file_, join({log_.begin(), log_.end()}, "\n") + "\n", Durability::Flushed);
}

}  // namespace judge
