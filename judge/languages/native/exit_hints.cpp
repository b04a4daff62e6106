#include "languages/native/exit_hints.hpp"

#include "base/text.hpp"
#include "languages/native/finding_wording.hpp"
#include "source/outline.hpp"

namespace judge::native {
namespace {

/// The lines of the file that may end the program with this code.
std::vector<int> lines_that_exit(const Outline& code, int exit_code) {
  constexpr int codes = 256;
  const auto main = std::ranges::find_if(code.functions(), [&](const Function& function) {
    return function.is_outermost && code.is(function.name, "main");
  });
  std::vector<int> lines;
  for (std::size_t at = 0; at < code.size(); ++at) {
    const bool returns = code.is(at, "return") && main != code.functions().end() && main->body.holds(at);
    if (!returns && !(code.is(at, "exit") && code.is(at + 1, "("))) continue;
    const std::size_t end = code.next_of(at, ";");
    std::string value =
        end > at + 1 && end < code.size() ? std::string(code.text_of({at + 1, end - 1})) : "0";
    std::erase_if(value, [](char c) { return is_space(c) || c == '(' || c == ')'; });
    const auto number = value == "EXIT_SUCCESS" ? 0 : value == "EXIT_FAILURE" ? 1 : parse_number<int>(value);
    if (!number || (*number % codes + codes) % codes == exit_code) lines.push_back(code[at].line);
  }
  return lines;
}

}  // namespace

Hint exit_code_hint(const FailedRun& failed, const StudentCode& code) {
  const auto& causes = failed.result.causes;
  if (failed.result.cause != Cause::ExitCode || causes.empty() || failed.step().build) return {};
  const auto exit_code = parse_number<int>(causes.front().value("code"));
  if (!exit_code) return {};
  std::vector<CodePlace> places;
  for (const StudentFile& file : code.files()) {
    for (const int line : lines_that_exit(Outline(file.text, code.language()), *exit_code)) {
      places.push_back({file.name, line});
    }
  }
  if (places.empty()) return {};
  return places.size() == 1 ? Hint{{code.finding(advice::returned_number, places.front())}}
                            : remark(advice::returned_number);
}

}  // namespace judge::native
