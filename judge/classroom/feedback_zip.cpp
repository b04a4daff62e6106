#include "classroom/feedback_zip.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/zip_writer.hpp"
#include "intake/teams.hpp"
#include "report/html/feedback_page.hpp"
#include "report/html/plain_text.hpp"
#include "report/view.hpp"

namespace judge {
namespace {

/// A team shares one entry, so the page must be the same for each member. Returns nothing if
/// it is not, as after a comment or an extension for one of them.
std::optional<std::string> shared_page(const ClassResult& result,
                                       const std::vector<const StudentResult*>& members) {
  const StudentResult& first = *members.front();
  if (members.size() == 1) {
    if (result.layout != "canvas" || first.address.team.empty()) return feedback_page(result, first);
    if (!first.marks.empty()) return std::nullopt;  // The other members are not known.
  }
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

/// Moodle reads the number in an entry as a participant's or, where students hand in as teams, perhaps as a
/// group's. Only the worksheet or a roster tells which kind of assignment it is.
bool may_mislead_moodle(const StudentResult& student, bool has_teams, bool has_worksheet) {
  const ReturnAddress& address = student.address;
  if (!has_teams) return !has_worksheet && address.roster_id.empty();
  return address.team.empty() ||
         team_key(split(address.feedback_entry, '_').front()) != team_key(address.team);
}

std::string why_unreachable(const ClassResult& result, bool has_teams, bool has_worksheet) {
  if (result.layout == "canvas") {
    return ", as Canvas needs a source file or a zip to answer, and skips names like linkedlist.py";
  }
  if (result.layout != "moodle") return "";
  if (has_teams) return ", as Moodle might show their pages to another team";
  return has_worksheet ? "" : ", as they may be teams unless you add --worksheet";
}

}  // namespace

bool takes_feedback_zip(const ClassResult& result) {
  return contains(split_words("canvas moodle brightspace"), result.layout);
}

FeedbackZip feedback_zip(const ClassResult& result, bool has_worksheet) {
  if (!takes_feedback_zip(result)) return {};
  const bool has_teams = std::ranges::any_of(
      result.students, [](const StudentResult& one) { return !one.address.team.empty(); });
  std::map<std::string, std::vector<const StudentResult*>> recipients;
  std::vector<std::string> unreachable;
  for (const auto& student : result.students) {
    if (student.absent && student.marks.empty()) continue;
    const std::string& entry = student.address.feedback_entry;
    // Names can come from stored results, which anybody may edit.
    if (entry.empty() || entry.starts_with('/') || contains(split(entry, '/'), "..") ||
        (result.layout == "moodle" && may_mislead_moodle(student, has_teams, has_worksheet))) {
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
    feedback.warnings.push_back(fmt::format("{} cannot reach {}{}; send their pages from feedback/",
                                            feedback_zip_name, join(unreachable, "; "),
                                            why_unreachable(result, has_teams, has_worksheet)));
  }
  return feedback;
}

}  // namespace judge
