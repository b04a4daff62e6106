#include "diagnosis/hint.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "diagnosis/support.hpp"
#include "diagnosis/wording.hpp"

namespace judge {
namespace {

struct Opening {
  const CodeLine* line;
  std::string name;
  bool writes;
};

bool is_writing_mode(std::string_view mode) {
  return !mode.empty() && (mode[0] == 'w' || mode[0] == 'a') && mode.size() <= 3;
}

/// The files that a line opens by a literal name.
void add_openings(const CodeLine& line, const DiagnosisSupport& support, std::vector<Opening>& openings) {
  const bool only_writes = line.uses(support.writing_words);
  if (!only_writes && !line.uses(support.opening_words)) return;
  for (std::size_t index = 0; index < line.literals.size(); ++index) {
    const std::string& name = line.literals[index];
    const bool looks_like_a_file = fs::path(name).extension().string().size() > 1 && !has_text(name, "%") &&
                                   !name.starts_with('.') && !has_text(name, " ");
    if (!looks_like_a_file) continue;
    const bool mode_writes = index + 1 < line.literals.size() && is_writing_mode(line.literals[index + 1]);
    openings.push_back({&line, name, only_writes || mode_writes || name.ends_with(".out")});
  }
}

bool is_present(const std::string& name, const Problem& problem, const TestCase* test) {
  return name == problem.input_file || name == problem.output_file ||
         (test != nullptr && find_named(test->step.run.files, name) != nullptr);
}

/// Opening a missing file is not always the cause: the line may never run, or the program may then read
/// stdin.
bool explains_failure(const Opening& opening, const TestResult& failed, const StudentCode& code) {
  const bool printed = failed.evidence->output.whole_size > 0;
  if (opening.writes) return !printed && failed.verdict == Verdict::WA && !opening.line->uses("if");
  const auto fails_silently = code.support().fails_silently;
  return fails_silently != nullptr && fails_silently(*opening.line, printed, code);
}

Message wrong_opening(const Opening& opening, const Problem& problem) {
  const std::string& file = opening.writes ? problem.output_file : problem.input_file;
  const std::string stream = opening.writes ? "standard output" : "standard input";
  return {opening.writes ? finding::writes_unread_file : finding::reads_missing_file,
          {{"file", opening.name}, {"instead", file.empty() ? stream : file}}};
}

Hint file_mistake(const Message& message, const CodePlace& place, const StudentCode& code) {
  return {{code.finding(message, place)}, message.text, true};
}

}  // namespace

Hint file_hint(const Problem& problem, const TestCase* test, const TestResult& failed,
               const StudentCode& code) {
  const auto lines = code.code_lines();
  std::vector<Opening> openings;
  for (const auto& line : lines) add_openings(line, code.support(), openings);
  for (const auto& opening : openings) {
    const bool is_own =
        !opening.writes && std::any_of(openings.begin(), openings.end(), [&](const Opening& other) {
          return other.writes && other.name == opening.name;
        });
    if (is_own || code.has_data_file(opening.name) || is_present(opening.name, problem, test) ||
        !explains_failure(opening, failed, code)) {
      continue;
    }
    return file_mistake(wrong_opening(opening, problem), opening.line->place, code);
  }
  const std::string stem = fs::path(problem.output_file).stem().string();
  if (!stem.empty() && failed.evidence->output.whole_size == 0 && !code.mentions('"' + stem) &&
      !code.mentions('\'' + stem)) {
    const Wording& wording =
        problem.input_file.empty() ? finding::ignores_output_file : finding::ignores_both_files;
    return file_mistake({wording, {{"input", problem.input_file}, {"output", problem.output_file}}}, {},
                        code);
  }
  return {};
}

}  // namespace judge
