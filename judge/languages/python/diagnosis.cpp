#include "base/text.hpp"
#include "languages/python/called_lines.hpp"
#include "languages/python/finding_wording.hpp"
#include "languages/python/parts.hpp"
#include "languages/python/probes.hpp"
#include "languages/python/traceback.hpp"

namespace judge::python {
namespace {

/// The build may have made a script's name safe.
const StudentFile* only_script(const std::vector<StudentFile>& files, const fs::path& name) {
  return files.size() == 1 && name.extension() == ".py" ? files.data() : nullptr;
}

Hint printing_mistake(const WrongOutput& wrong, const StudentCode& code) {
  if (has_text(wrong.output, " at 0x")) return remark(finding::printed_address);
  if (!trim(wrong.output).empty()) return {};
  auto lines = code.code_lines();
  std::erase_if(lines, [](const CodeLine& line) { return !line.uses("main"); });
  if (lines.size() != 1 || !lines[0].code.starts_with("def main(")) return {};
  return conclusive_hint(advice::main_never_called, lines[0].place, code);
}

constexpr NamedProbe crash_probes[] = {{"look for endless recursion", recursion_hint},
                                       {"look at the values in Python", crash_values_hint}};
constexpr NamedProbe value_probes[] = {{"follow the Python program", wrong_value_hint}};

}  // namespace

constexpr DiagnosisSupport diagnosis_support{
    .has_line_hints = true,
    .renamed_file = only_script,
    .restated = syntax_error,
    .compile_errors = advice::compile_errors,
    .crash_hint = traceback_hint,
    .printing_words = "print input write",
    .own_buffer_words = "TextIOWrapper BufferedWriter reconfigure fork",
    .no_value = "None",
    .output_hint = printing_mistake,
    .output_wordings = advice::outputs,
    .opening_words = "open",
    .watcher = watcher,
    .outside_state_words = "time datetime clock clock_gettime now random secrets os signal async open",
    .first_probes = crash_probes,
    .probes = value_probes,
    .uncalled_lines = uncalled_lines,
};

}  // namespace judge::python
