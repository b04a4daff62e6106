#include "toolchain/compiler_output.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

std::string_view first_error(std::string_view messages) {
  const auto lines = split_lines(messages);
  for (const auto line : lines) {
    if (has_text(line, "undefined reference") || has_text(line, "multiple definition")) {
      return line.substr(line.rfind(": ", std::min(line.find("undefined"), line.find("multiple"))) + 1);
    }
    for (const char* mark : {"error:", "Error:", "error[", "Fatal:"}) {
      if (has_text(line, mark)) return line;
    }
  }
  const auto is_telling = [](std::string_view line) { return !trim(line).empty() && !line.starts_with('#'); };
  const auto telling = std::find_if(lines.begin(), lines.end(), is_telling);
  return telling == lines.end() ? "the compiler failed without a message" : *telling;
}

}  // namespace

std::string shown_compiler_output(const RunResult& run, const BuildPlan& plan) {
  constexpr std::size_t longest = 16 * KiB;
  std::string text = shorten(shorten(run.output.view(), longest) + run.errors, longest);
  for (const auto& [compiled, original] : plan.original_names) text = replace_all(text, compiled, original);
  return text;
}

std::string compile_failure(const RunResult& run, const std::string& messages, const Language& language) {
  switch (run.exceeded) {
    case Exceeded::Cpu:
    case Exceeded::Wall:
      return "the compiler did not finish in " + format_duration(language.compile_time);
    case Exceeded::Memory:
      return "the compiler needed more than " + format_size(language.compile_memory) + " of memory";
    case Exceeded::Files:
      return "the compiled program is too large";
    default:
      return escape_line(shorten(trim(first_error(messages)), 300));
  }
}

}  // namespace judge
