#include "diagnosis/hint.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "diagnosis/code_scanner.hpp"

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
void add_openings(const CodeLine& line, std::vector<Opening>& openings) {
  const bool only_writes =
      has_any_word(line.code, {"ofstream", "FileWriter", "PrintWriter", "PrintStream", "FileOutputStream"});
  if (!only_writes && !has_any_word(line.code, {"freopen", "fopen", "ifstream", "fstream", "open"})) return;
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
  const bool is_guarded = has_any_word(opening.line->code, {"if"});
  if (opening.writes) return !printed && failed.verdict == Verdict::WA && !is_guarded;
  if (!is_c_or_cpp(code.family())) {
    return false;  // Other languages throw an exception, which has its own hint.
  }
  if (is_guarded) return opening.line->always_runs && !printed && has_text(opening.line->code, "return");
  if (has_any_word(opening.line->code, {"stdin", "cin"})) return opening.line->always_runs || !printed;
  return !code.mentions("stdin") && !code.mentions("std::cin") && !code.mentions(" cin") &&
         !code.mentions("\tcin") && !code.mentions(" scanf") && !code.mentions("\tscanf");
}

std::string right_way(const Opening& opening, const Problem& problem) {
  const std::string& file = opening.writes ? problem.output_file : problem.input_file;
  const std::string stream = opening.writes ? "standard output" : "standard input";
  return fmt::format("{} {}", opening.writes ? "write to" : "read from", file.empty() ? stream : file);
}

Hint file_mistake(const std::string& words, const CodePlace& place, const StudentCode& code) {
  return {{code.finding(words, place)}, words, true};
}

}  // namespace

Hint file_hint(const Problem& problem, const TestCase* test, const TestResult& failed,
               const StudentCode& code) {
  const auto lines = code.code_lines();
  std::vector<Opening> openings;
  for (const auto& line : lines) add_openings(line, openings);
  for (const auto& opening : openings) {
    const bool is_own =
        !opening.writes && std::any_of(openings.begin(), openings.end(), [&](const Opening& other) {
          return other.writes && other.name == opening.name;
        });
    if (is_own || is_present(opening.name, problem, test) || !explains_failure(opening, failed, code)) {
      continue;
    }
    const std::string_view fault = opening.writes
                                       ? "The program writes to {}, which nobody reads; {} instead."
                                       : "There is no file {} where the program runs; {} instead.";
    return file_mistake(fmt::format(fmt::runtime(fault), opening.name, right_way(opening, problem)),
                        opening.line->place, code);
  }
  const std::string stem = fs::path(problem.output_file).stem().string();
  if (!stem.empty() && failed.evidence->output.whole_size == 0 && !code.mentions('"' + stem) &&
      !code.mentions('\'' + stem)) {
    const std::string input =
        problem.input_file.empty() ? "" : fmt::format("reads from {} and ", problem.input_file);
    return file_mistake(fmt::format("In this problem a program {}writes to {}.", input, problem.output_file),
                        {}, code);
  }
  return {};
}

}  // namespace judge
