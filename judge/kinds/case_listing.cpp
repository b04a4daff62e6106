#include "kinds/case_listing.hpp"

#include <fmt/format.h>

#include <map>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "kinds/driving.hpp"

namespace judge {
namespace {

/// A runner may name a case by the path of its file, and the sandbox's part of that differs from run to run.
std::string listed_name(std::string_view name) {
  constexpr std::string_view working_folder = "/work/";
  constexpr std::size_t longest = 500;
  name = trim(name);
  if (name.starts_with('/') && has_text(name, working_folder)) {
    name.remove_prefix(name.rfind(working_folder) + working_folder.size());
  }
  return escape_line(shorten(name, longest));
}

/// A line holds a case's id, outcome, name and details, with tabs between them.
std::vector<std::string_view> fields_at(std::string_view listing, std::size_t start) {
  return split(listing.substr(start, listing.find('\n', start) - start), '\t');
}

std::vector<ListedCase> cases_with_id(std::string_view listing, const std::string& id) {
  const std::string key = '\n' + id + '\t';
  std::vector<ListedCase> found;
  for (auto at = listing.find(key); at != std::string_view::npos; at = listing.find(key, at + 1)) {
    const auto fields = fields_at(listing, at + 1);
    found.push_back({static_cast<ReportedCase::Outcome>(fields.at(1).at(0)), fields.at(3)});
  }
  return found;
}

}  // namespace

std::string case_listing(const SuiteReport& report) {
  std::string listing = escape_line(report.fault);
  for (const ReportedCase& one : report.cases) {
    const std::string owner = listed_name(one.owner);
    const std::string name = trim(one.name).empty() ? "case" : listed_name(one.name);
    listing += fmt::format("\n{}\t{}\t{}\t{}", owner.empty() || owner == name ? name : owner + "." + name,
                           static_cast<char>(one.outcome), name, as_message(one.details));
  }
  return listing;
}

std::string_view fault_in_listing(std::string_view listing) { return first_line_of(listing); }

std::vector<UnitCase> cases_in_listing(std::string_view listing) {
  std::vector<UnitCase> cases;
  std::map<std::string, int> totals;
  for (const auto line : split_lines(split_first_line(listing).second)) {
    const auto fields = fields_at(line, 0);
    cases.push_back({.id = std::string(fields.at(0)),
                     .name = std::string(fields.at(2)),
                     .enabled = fields.at(1).at(0) != static_cast<char>(ReportedCase::Outcome::Skipped)});
    ++totals[cases.back().id];
  }
  std::map<std::string, int> seen;
  for (UnitCase& one : cases) {
    if (totals[one.id] > 1) one.id += fmt::format(" #{}", ++seen[one.id]);
  }
  return cases;
}

std::optional<ListedCase> find_in_listing(std::string_view listing, const std::string& id) {
  if (const auto same = cases_with_id(listing, id); !same.empty()) {
    const auto has_passed = [](const ListedCase& one) {
      return one.outcome == ReportedCase::Outcome::Passed;
    };
    const auto failed = std::ranges::find_if_not(same, has_passed);
    return failed != same.end() ? *failed : same.front();
  }
  const std::size_t mark = id.rfind(" #");
  const auto number =
      mark != std::string::npos ? parse_number<std::size_t>(id.substr(mark + 2)) : std::nullopt;
  const auto alike = number ? cases_with_id(listing, id.substr(0, mark)) : std::vector<ListedCase>();
  if (!number || *number == 0 || *number > alike.size()) return std::nullopt;
  return alike[*number - 1];
}

std::string_view first_error_in_listing(std::string_view listing) {
  const std::size_t at =
      listing.find(fmt::format("\t{}\t", static_cast<char>(ReportedCase::Outcome::Raised)));
  return at != std::string_view::npos ? fields_at(listing, at).back() : "";
}

}  // namespace judge
