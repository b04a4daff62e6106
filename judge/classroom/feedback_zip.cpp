#include "classroom/feedback_zip.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "base/zip_writer.hpp"
#include "intake/lms.hpp"
#include "report/html/feedback_page.hpp"
#include "report/text/feedback.hpp"
#include "report/view.hpp"

namespace judge {
namespace {

/// A team shares one entry, so the page must be the same for each member. Returns whom to write it for, or
/// nothing if the pages differ, as after a comment or an extension for one member.
std::optional<StudentResult> addressee(const ClassResult& result,
                                       const std::vector<const StudentResult*>& members) {
  const StudentResult& first = *members.front();
  if (members.size() == 1) {
    if (!lms_named(result.layout).has_unlisted_team_members || first.address.team.empty()) return first;
    if (!first.marks.empty()) return std::nullopt;
  }
  const auto as_team = [](StudentResult member) {
    member.name = member.address.team;
    return member;
  };
  const auto pages =
      list_of(members, [&](const StudentResult* member) { return feedback_page(result, as_team(*member)); });
  const bool agree = std::ranges::adjacent_find(pages, std::not_equal_to()) == pages.end();
  return agree ? std::optional(as_team(first)) : std::nullopt;
}

std::string feedback_in(FeedbackForm form, const ClassResult& result, const StudentResult& student) {
  if (form == FeedbackForm::Text) return feedback_text(result, student);
  if (form == FeedbackForm::Page) return feedback_page(result, student);
  ZipWriter inner;
  inner.add("feedback.html", feedback_page(result, student));
  return std::move(inner).finish();
}

}  // namespace

bool write_feedback_zip(const fs::path& folder, const ClassResult& result, bool has_worksheet,
                        const Warn& warn) {
  const Lms& lms = lms_named(result.layout);
  if (!lms.takes_feedback_zip) return false;
  const auto is_in_team = [](const StudentResult& one) { return !one.address.team.empty(); };
  const FeedbackFacts facts{std::ranges::any_of(result.students, is_in_team), has_worksheet};
  std::map<std::string, std::vector<const StudentResult*>> recipients;
  std::vector<std::string> unreachable;
  for (const auto& student : result.students) {
    if (student.absent && (student.marks.empty() || student.excused)) continue;
    const std::string& entry = student.address.feedback_entry;
    // Names can come from stored results, which anybody may edit.
    if (entry.empty() || leads_outside(entry) || !lms.is_safe_to_return(student.address, facts)) {
      unreachable.push_back(name_and_id(student));
    } else {
      recipients[entry].push_back(&student);
    }
  }
  ZipWriter zip;
  std::size_t count = 0;
  for (const auto& [entry, members] : recipients) {
    if (const auto student = addressee(result, members)) {
      zip.add(entry, feedback_in(lms.feedback_form(entry), result, *student));
      ++count;
    } else {
      warn(
          fmt::format("{} has nothing for the team {}, as a page holds what is only one member's; send them "
                      "from feedback/",
                      feedback_zip_name, members.front()->address.team));
    }
  }
  if (!unreachable.empty()) {
    const std::string_view why = lms.why_unreachable(facts);
    warn(fmt::format("{} cannot reach {}{}{}; send their pages from feedback/", feedback_zip_name,
                     join(unreachable, "; "), why.empty() ? "" : ", as ", why));
  }
  if (count > 0) {
    write_file(folder / feedback_zip_name, std::move(zip).finish());
  } else {
    fs::remove(folder / feedback_zip_name);  // An earlier run's zip would hold old marks.
  }
  return count > 0;
}

}  // namespace judge
