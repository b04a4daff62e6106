#include "classroom/feedback_zip.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/zip_writer.hpp"
#include "report/html/feedback_page.hpp"
#include "report/html/plain_text.hpp"
#include "report/view.hpp"

namespace judge {
namespace {

/// Canvas shows an entry to a whole team, so the page must be the same for each member. Returns nothing if
/// it is not, as after a comment or an extension for one of them.
std::optional<std::string> shared_page(const ClassResult& result,
                                       const std::vector<const StudentResult*>& members) {
  const StudentResult& first = *members.front();
  if (members.size() == 1 && (result.layout != "canvas" || first.address.team.empty())) {
    return feedback_page(result, first);
  }
  if (members.size() == 1 && !first.marks.empty()) return std::nullopt;  // The other members are not known.
  const auto pages = list_of(members, [&](const StudentResult* member) {
    StudentResult team = *member;
    team.name = team.address.team;
    return feedback_page(result, team);
  });
  const bool agree = std::ranges::adjacent_find(pages, std::not_equal_to()) == pages.end();
  return agree ? std::optional(pages.front()) : std::nullopt;
}

/// Canvas hands feedback back under the name of the student's own file, so it must open as such a file.
std::string in_form_of(const std::string& entry, const std::string& page) {
  if (entry.ends_with("/feedback.html") || entry.ends_with(" - feedback.html")) return page;
  if (!to_lower(entry).ends_with(".zip")) return plain_text_of(page);
  ZipWriter inner;
  inner.add("feedback.html", page);
  return std::move(inner).finish();
}

}  // namespace

bool takes_feedback_zip(const ClassResult& result) {
  return contains(split_words("canvas moodle brightspace"), result.layout);
}

FeedbackZip feedback_zip(const ClassResult& result) {
  if (!takes_feedback_zip(result)) return {};
  std::map<std::string, std::vector<const StudentResult*>> recipients;
  std::vector<std::string> unreachable;
  for (const auto& student : result.students) {
    if (student.absent && student.marks.empty()) continue;
    const std::string& entry = student.address.feedback_entry;
    // Names can come from stored results, which anybody may edit.
    if (entry.empty() || entry.starts_with('/') || contains(split(entry, '/'), "..")) {
      unreachable.push_back(name_and_id(student));
    } else {
      recipients[entry].push_back(&student);
    }
  }
  FeedbackZip feedback;
  ZipWriter zip;
  std::size_t count = 0;
  for (const auto& [entry, members] : recipients) {
    if (const auto page = shared_page(result, members)) {
      zip.add(entry, in_form_of(entry, *page));
      ++count;
    } else {
      feedback.warnings.push_back(
          fmt::format("{} has nothing for the team {}, as a page holds what is only one member's; send them "
                      "from feedback/",
                      feedback_zip_name, members.front()->address.team));
    }
  }
  if (count > 0) feedback.bytes = std::move(zip).finish();
  if (!unreachable.empty()) {
    feedback.warnings.push_back(fmt::format(
        "{} cannot reach {}{}; send their pages from feedback/", feedback_zip_name, join(unreachable, "; "),
        result.layout == "canvas" ? ", as Canvas needs a source file or a zip to answer" : ""));
  }
  return feedback;
}

}  // namespace judge
