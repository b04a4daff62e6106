#include "authoring/verify/report.hpp"

#include <fmt/format.h>

#include <array>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/json/bytes.hpp"
#include "report/view.hpp"

namespace judge {
namespace {

std::vector<std::string> shown_details(const Check& check) {
  constexpr std::size_t most_details = 10;
  return check.lists_all ? check.details : at_most(most_details, check.details);
}

struct StatusLook {
  std::string_view label;
  std::string_view json_name;
  CiStatus in_ci;
};

const StatusLook& look_of(CheckStatus status) {
  static constexpr std::array<StatusLook, 5> looks{{{"ok", "passed", CiStatus::Passed},
                                                    {"skip", "skipped", CiStatus::Skipped},
                                                    {"warn", "warning", CiStatus::Warning},
                                                    {"FAIL", "failed", CiStatus::Failed},
                                                    {"JE", "error", CiStatus::Error}}};
  return looks.at(static_cast<std::size_t>(status));
}

std::string painted_status(CheckStatus status, const Style& style) {
  const std::string label = pad_right(look_of(status).label, 4);
  if (status == CheckStatus::Passed) return style.green(label);
  if (status == CheckStatus::Skipped) return style.dim(label);
  return status == CheckStatus::Warning ? style.yellow(label) : style.red(label);
}

std::string on_one_line(std::string_view text) { return escape_line(replace_all(trim(text), "\n", ". ")); }

bool has_passed(const Verification& verification) {
  return worst_status(verification.checks) < CheckStatus::Failed;
}

Json timed_json(const TimedSubmission& timed) {
  return {{"name", timed.name}, {"cpu_ms", milliseconds(timed.time)}, {"stopped", timed.was_stopped}};
}

Json margin_json(const std::optional<TimeMargin>& margin) {
  if (!margin) return nullptr;
  return {{"limit_ms", milliseconds(margin->limit)},
          {"suggested_limit_ms", milliseconds(margin->suggested_limit)},
          {"slowest_accepted", timed_json(margin->slowest_accepted)},
          {"fastest_too_slow", margin->fastest_too_slow ? timed_json(*margin->fastest_too_slow) : nullptr}};
}

Json mutants_json(const Mutants& mutants) {
  auto survivors = Json::array();
  for (const auto& [file, line, change, generate] : mutants.survivors) {
    survivors.push_back({{"file", escape_line(file)},
                         {"line", line},
                         {"change", escape_line(change)},
                         {"generate", generate.empty() ? Json() : Json(generate)}});
  }
  return {{"total", mutants.total}, {"caught", mutants.total - survivors.size()}, {"survivors", survivors}};
}

Json check_json(const Check& check) {
  return {{"name", check.name},
          {"status", look_of(check.status).json_name},
          {"message", check.message},
          {"details", check.details}};
}

}  // namespace

std::string verification_text(const Verification& verified, const Style& style) {
  const auto& checks = verified.checks;
  std::size_t name_width = 0;
  for (const auto& check : checks) name_width = std::max(name_width, display_width(escape_line(check.name)));
  std::string text = style.bold(escape_line(verified.problem->id)) + "\n";
  for (const auto& check : checks) {
    text += fmt::format("  {}  {}  {}\n", painted_status(check.status, style),
                        pad_right(escape_line(check.name), name_width), on_one_line(check.message));
    for (const auto& line : shown_details(check)) {
      text += "          " + on_one_line(line) + "\n";
    }
  }
  return text + "\n";
}

std::string verification_summary(const std::vector<Verification>& all, const Style& style) {
  std::vector<std::string> broken;
  std::size_t warnings = 0;
  for (const auto& verification : all) {
    if (!has_passed(verification)) broken.push_back(escape_line(verification.problem->id));
    for (const auto& check : verification.checks) warnings += check.status == CheckStatus::Warning ? 1 : 0;
  }
  if (!broken.empty()) {
    return style.red(fmt::format("{} of {} failed: {}", broken.size(), plural(all.size(), "problem"),
                                 join(broken, ", "))) +
           "\n";
  }
  return style.green(plural(all.size(), "problem") + " verified") +
         (warnings > 0 ? ", with " + plural(warnings, "warning") : "") + "\n";
}

std::string verification_json(const std::vector<Verification>& all) {
  Json report{{"schema", 1}, {"holds", std::ranges::all_of(all, has_passed)}, {"problems", Json::array()}};
  for (const auto& verification : all) {
    report["problems"].push_back({{"problem", verification.problem->id},
                                  {"holds", has_passed(verification)},
                                  {"checks", list_of(verification.checks, check_json)},
                                  {"timing", margin_json(verification.margin)}});
    if (verification.mutants) report["problems"].back()["mutants"] = mutants_json(*verification.mutants);
  }
  return json_document(report);
}

CiReport verification_report(const std::vector<Verification>& all) {
  CiReport report;
  report.title = "judge verify";
  for (const auto& verification : all) {
    CiSuite& suite = report.suites.emplace_back();
    suite.name = verification.problem->id;
    for (const auto& check : verification.checks) {
      CiCase& entry = suite.cases.emplace_back();
      entry.name = check.name;
      entry.status = look_of(check.status).in_ci;
      entry.message = on_one_line(check.message);
      entry.details = join(shown_details(check), "\n");
      entry.place.file = check.file.empty() ? verification.problem->folder / "problem.yaml" : check.file;
    }
  }
  return report;
}

}  // namespace judge
