#include "classroom/results_folder.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <set>

#include "base/descriptor.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "classroom/attachments.hpp"
#include "report/gradebook.hpp"
#include "report/html/class_page.hpp"
#include "report/html/feedback_page.hpp"
#include "report/json/results.hpp"

namespace judge {
namespace {

/// This file shows that the judge made the `sources` folder, and so may replace it.
constexpr const char* sources_marker = ".written-by-judge";

/// Refuses a name that leads out of the folder. Names can come from stored results, which anybody may edit.
fs::path path_inside(const fs::path& folder, const std::string& name) {
  if (name.empty() || leads_outside(name)) {
    throw InputError(fmt::format("the results hold the file name '{}', which leads outside {}", name,
                                 display_path(folder)));
  }
  return folder / name;
}

/// Does not rewrite an unchanged file. That is quicker, and a tool that syncs the folder has less to do.
void update_file(const fs::path& path, const TextInPieces& text, Durability durability) {
  if (!file_holds(path, text)) write_file(path, text, durability);
}

void update_file(const fs::path& path, std::string_view bytes, Durability durability = Durability::Cached) {
  update_file(
      path, [&](const TextSink& sink) { return sink(bytes); }, durability);
}

/// Whether judge errors blanked scores that were known before, as a fault of the machine can do to many.
bool loses_scores(const ClassResult& result) {
  return std::ranges::any_of(result.students, has_judge_error) &&
         std::ranges::any_of(result.changes,
                             [](const ScoreChange& change) { return change.before && !change.after; });
}

/// On a file system that has no locks, the folder stays unlocked and the judge goes ahead.
Descriptor lock_folder(const fs::path& folder) {
  Descriptor opened(::open(folder.c_str(), O_DIRECTORY | O_CLOEXEC));
  TEMP_FAILURE_RETRY(::flock(opened.get(), LOCK_EX));
  return opened;
}

void check_writable(const fs::path& folder) {
  fs::path existing = fs::absolute(folder);
  for (std::error_code error; !fs::exists(existing, error);) existing = existing.parent_path();
  if (!fs::is_directory(existing)) {
    throw InputError(fmt::format("--out: {} is a file, not a folder", display_path(existing)));
  }
  if (::access(existing.c_str(), W_OK) != 0) {
    throw InputError(fmt::format("--out: cannot write in {}", display_path(existing)));
  }
}

fs::path feedback_path(const fs::path& folder, const StudentResult& student) {
  return path_inside(folder / "feedback", student.feedback_file + ".html");
}

fs::path attachment_path(const fs::path& folder, const Attachment& attachment) {
  return path_inside(folder / attachments_folder, attachment.path.substr(attachment.path.find('/') + 1));
}

/// The feedback pages and attachments that the folder holds for this class.
std::set<fs::path> student_files(const fs::path& folder, const ClassResult& result) {
  std::set<fs::path> files;
  for (const auto& student : result.students) {
    files.insert(feedback_path(folder, student));
    for (const auto& attachment : student.attachments) files.insert(attachment_path(folder, attachment));
  }
  return files;
}

/// Also removes the files that only the `earlier` results have.
void write_student_files(const fs::path& folder, const ClassResult& result, const ClassResult* earlier) {
  if (earlier != nullptr) {
    const auto current = student_files(folder, result);
    for (const auto& file : student_files(folder, *earlier)) {
      std::error_code already_gone;
      if (!current.contains(file)) fs::remove(file, already_gone);
    }
  }
  for (const auto& student : result.students) {
    update_file(feedback_path(folder, student), feedback_page(result, student));
    for (const auto& attachment : student.attachments) {
      update_file(attachment_path(folder, attachment), attachment.file.content.view());
    }
  }
}

void write_sources(const fs::path& sources, const ClassResult& result) {
  write_file(sources / sources_marker, "");
  const std::vector<fs::path> stale{fs::directory_iterator(sources), fs::directory_iterator()};
  for (const auto& path : stale) {
    if (path.filename() != sources_marker) fs::remove_all(path);
  }
  for (const auto& student : result.students) {
    for (std::size_t i = 0; i < result.problems.size(); ++i) {
      const fs::path folder = path_inside(path_inside(sources, result.problems[i].id), student.feedback_file);
      for (const auto& file : student.submissions[i].files) {
        write_file(path_inside(folder, file.name), decode_text(file.content.view()));
      }
    }
  }
}

}  // namespace

ShardFile read_results(const fs::path& path) {
  const fs::path file = fs::is_directory(path) ? path / results_file_name : path;
  return {display_path(file), parse_class_json(normalize_text(read_file(file)), display_path(file))};
}

ResultsFolder::ResultsFolder(fs::path folder, bool is_shard, bool with_sources, const Warn& warn)
    : folder_(std::move(folder)), with_sources_(with_sources) {
  check_writable(folder_);
  const Descriptor locked = lock_folder(folder_);
  const fs::path sources = folder_ / "sources";
  if (with_sources && fs::exists(sources) && !fs::is_empty(sources) &&
      !fs::exists(sources / sources_marker)) {
    throw InputError(display_path(sources) +
                     " was not written by judge, and --sources would replace it; move it away");
  }
  const fs::path file = folder_ / results_file_name;
  if (!fs::exists(file)) return;
  try {
    earlier_.emplace(read_file(file), display_path(file));
  } catch (const NewerSchemaError&) {
    throw;
  } catch (const InputError& error) {
    warn(fmt::format("{}. It will be kept as {}.unreadable", error.what(), results_file_name));
    is_earlier_unreadable_ = true;
    return;
  }
  if (is_shard && !earlier_->graded().shard) {
    throw InputError(display_path(file) +
                     " holds a whole class, and a shard would replace it; give each shard its own --out");
  }
  if (earlier_->graded().shard) earlier_.reset();
}

const ClassResult* ResultsFolder::earlier_results_of(const ClassResult& result) const {
  if (!earlier_) return nullptr;
  const ClassResult& held = earlier_->graded();
  if (!held.assignment.empty() && held.assignment != result.assignment) {
    throw InputError(
        fmt::format("{0} holds the results of '{1}'; add --assignment {2}, or choose another --out",
                    display_path(folder_), held.assignment, shell_quote(held.assignment)));
  }
  return &held;
}

Descriptor ResultsFolder::lock() const {
  std::error_code reported_by_first_write;
  fs::create_directories(folder_, reported_by_first_write);
  return lock_folder(folder_);
}

void ResultsFolder::store(ClassResult& result) {
  const fs::path file = folder_ / results_file_name;
  if (earlier_) result.changes = score_changes(*earlier_, result);
  if (loses_scores(result)) {
    write_file(folder_ / "results.before-errors.json", read_file(file), Durability::Flushed);
  }
  if (!result.shard) {
    write_student_files(folder_, result, earlier_ ? &earlier_->graded() : nullptr);
    earlier_.reset();
    if (with_sources_) write_sources(folder_ / "sources", result);
    update_file(folder_ / "report.html", class_page(result));
    update_file(folder_ / "grades.csv", with_bom_if_needed(grades_csv(result)), Durability::Flushed);
  }
  if (is_earlier_unreadable_) write_file(file.string() + ".unreadable", read_file(file));
  update_file(file, class_json(result), Durability::Flushed);
}

}  // namespace judge
