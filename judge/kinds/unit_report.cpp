#include "kinds/unit_report.hpp"

#include <fmt/format.h>

#include <random>

#include "base/text.hpp"
#include "kinds/driving.hpp"

namespace judge {
namespace {

/// The harness starts each record with this line, so that one which the submission wrote is refused.
const std::string& token_line() {
  static const std::string token = [] {
    std::random_device source;
    return fmt::format("{:08x}{:08x}{:08x}{:08x}\n", source(), source(), source(), source());
  }();
  return token;
}

}  // namespace

std::string unit_request(const std::vector<std::string>& ids, std::string_view test_file) {
  return fmt::format("{}{}\n{}\n", token_line(), join(ids, "\t"), test_file);
}

std::vector<std::string_view> unit_records(const RunResult& run) {
  const Blob* report = run.file(report_file);
  std::vector<std::string_view> records;
  for (std::string_view rest = report != nullptr ? report->view() : ""; rest.starts_with(token_line());) {
    rest.remove_prefix(token_line().size());
    records.push_back(rest.substr(0, rest.find(token_line())));
    rest.remove_prefix(records.back().size());
  }
  return records;
}

std::string_view last_begun_case(const RunResult& run) {
  constexpr std::string_view mark = "\njudge-begins: ";
  const std::string_view errors = run.whole_errors.view();
  const std::size_t at = errors.rfind(mark);
  return at == std::string_view::npos ? "" : first_line_of(errors.substr(at + mark.size()));
}

CaseReport::CaseReport(std::string_view record) {
  const auto [line, rest] = split_first_line(record);
  auto fields = split(line, '\t');
  fields.resize(3);
  outcome = fields[0];
  text = rest;
  if (const auto given = parse_number<double>(fields[1])) share = *given > 0 ? std::min(*given, 1.0) : 0;
  if (const auto given = parse_number<double>(fields[2]); given > 0.0) seconds = std::min(*given, 1e9);
}

}  // namespace judge
