#include "toolchain/compiler_output.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "source/compiler_messages.hpp"
#include "toolchain/project_run.hpp"
#include "toolchain/wording.hpp"

namespace judge {
namespace {

/// For output that holds no message of a compiler's: that of a build tool, or of a program that crashed.
std::string_view most_telling_line(std::string_view output) {
  const auto lines = split_lines(output);
  for (const auto line : lines) {
    for (const char* mark : {"error:", "Error:", "Fatal:", "CMake Error", ": *** No rule"}) {
      if (has_text(line, mark)) return line;
    }
  }
  const auto is_telling = [](std::string_view line) { return !trim(line).empty() && !line.starts_with('#'); };
  const auto telling = std::find_if(lines.begin(), lines.end(), is_telling);
  return telling == lines.end() ? "the compiler failed without a message" : *telling;
}

}  // namespace

std::string first_error(std::string_view messages, const LanguageSupport& language) {
  const auto errors = compiler_errors(messages, language);
  return escape_line(
      shorten(trim(errors.empty() ? most_telling_line(messages) : errors.front().printed_line), 300));
}

std::string shown_compiler_output(const RunResult& run, const BuildPlan& plan) {
  constexpr std::size_t longest = 16 * KiB;
  std::string text = shorten(shorten(run.output.view(), longest) + run.errors, longest);
  for (const auto& [compiled, original] : plan.original_names) text = replace_all(text, compiled, original);
  return text;
}

Message compile_failure(const RunResult& run, const std::string& messages, const BuildPlan& plan) {
  const Language& language = *plan.language;
  const MessageValue subject("subject", plan.project ? "the build" : "the compiler");
  const Duration time_limit = std::max(language.compile_time, plan.project ? least_build_time : Duration());
  switch (run.exceeded) {
    case Exceeded::Cpu:
    case Exceeded::Wall:
      return {cause::slow_build, {subject, {"limit", format_duration(time_limit)}}};
    case Exceeded::Memory:
      return {cause::large_build, {subject, {"limit", format_size(language.compile_memory)}}};
    case Exceeded::Files:
      return plan.project ? cause::large_build_files : cause::large_program;
    case Exceeded::Processes:
      return {cause::crowded_build, {subject, {"limit", most_build_processes}}};
    case Exceeded::Secrecy:
      return {cause::unreadable_build_tool, {subject}};
    default:
      return {cause::compile_error, {{"error", first_error(messages, *language.support)}}};
  }
}

}  // namespace judge
