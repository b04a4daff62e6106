// Sources: judge/kinds/tap.cpp judge/kinds/suite_report.cpp judge/kinds/shell_scan.cpp

#include "base/text.hpp"
#include "insist.hpp"
#include "kinds/shell_scan.hpp"
#include "kinds/suite_report.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace judge;
  using enum ReportedCase::Outcome;
  using fuzzing::insist;
  const std::string_view text = fuzzing::text_of(data, size);

  const SuiteReport tap = read_tap(text);
  insist(tap.fault.empty() && tap.cases.size() <= split_lines(text).size());
  for (const ReportedCase& one : tap.cases) {
    insist(!one.name.empty() && one.outcome != Raised && (one.outcome != Passed || one.details.empty()));
  }

  // Nothing that is printed after a failure can undo it, or come before it.
  const auto cases = read_tap("not ok 1 - first\n" + std::string(text)).cases;
  insist(cases.at(0).name == "first" && cases[0].outcome == Failed);

  const SuiteReport either = read_suite_report(text);
  insist(either.fault.empty() || either.cases.empty());

  for (const std::string& program : programs_started_by(text)) insist(has_text(text, program));
  for (const NotFound& missing : programs_not_found(text)) insist(has_text(text, missing.program));
  return 0;
}
