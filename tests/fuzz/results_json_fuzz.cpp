// Sources: judge/report/json/reader.cpp judge/report/json/results.cpp judge/report/json/bytes.cpp
// judge/report/view.cpp judge/source/*.cpp
#include <string>

#include "../support/class_json.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "insist.hpp"
#include "report/json/results.hpp"
#include "report/view.hpp"

namespace {

using fuzzing::insist;

/// Random bytes rarely get past the outer object. So the input is also tried as extra fields at each `@`.
constexpr std::string_view frame = R"({"schema":1,"problems":[{"id":"p"@}],"students":[{"id":"s","results":[{
  "verdict":"WA","groups":[{"name":"g","verdict":"WA"@}],"findings":[{"text":"f"@}],"files":[{"name":"a"@}],
  "tests":[{"name":"g/1","verdict":"WA","hidden":false,
            "evidence":{"input":{},"expected":{},"output":{"text":"ab"@}}@}]@}]@}]@})";

void check_ranges(const judge::Result& result) {
  for (const auto& test : result.tests) {
    insist(test.cpu.count() >= 0 && test.wall.count() >= 0 && test.memory < (judge::Bytes{1} << 62));
    if (!test.evidence) continue;
    const judge::Excerpt& output = test.evidence->output;
    insist(output.mark.value_or(0) <= output.text.size() && output.first_line - 1 < (std::size_t{1} << 62));
  }
  std::size_t grouped = 0;
  for (const auto& part : judge::parts_of(result)) grouped += part.tests.size();
  insist(grouped == result.tests.size());
}

void read_and_write(std::string_view text) {
  judge::ClassResult read;
  try {
    read = judge::parse_class_json(text, "results.json");
  } catch (const judge::InputError&) {
    return;
  }
  for (const auto& student : read.students) {
    insist(student.results.size() == read.problems.size() && student.seconds_late.value_or(0) >= 0);
    for (const auto& result : student.results) check_ranges(result);
  }
  // What was accepted can be written, and is then accepted again with nothing lost.
  const std::string written = judge::whole_class_json(read);
  insist(judge::escape_controls(written) == written);
  const std::string again = judge::whole_class_json(judge::parse_class_json(written, "results.json"));
  insist(judge::whole_class_json(judge::parse_class_json(again, "results.json")) == again);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text = fuzzing::text_of(data, size);
  read_and_write(text);
  if (text.empty()) return 0;
  const auto pieces = judge::split(frame, '@');
  std::string framed;
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    framed += pieces[index];
    if (index == data[0] % (pieces.size() - 1)) framed += text.substr(1);
  }
  read_and_write(framed);
  return 0;
}
