// A whole language in one file, linked into `judge_with_toy`. Its programs are shell scripts.

#include "base/match.hpp"
#include "diagnosis/support.hpp"
#include "grading/failure_signs.hpp"
#include "kinds/call_drivers.hpp"
#include "kinds/frameworks.hpp"
#include "source/syntax.hpp"
#include "toolchain/build_support.hpp"

namespace judge::toy {
namespace {

constexpr const char* row = R"(
toy:
  name: Toy
  family: toy
  extensions: [.toy]
  tool: /bin/sh
  version: []
  compile: "{tool} -n {sources}"
  run: "{tool} -e {flags} {main}"
  self_test: 'read a b; echo $((a + b))'
)";

const Syntax syntax{.marks = {{Token::Kind::Comment, "#", "\n"}, marks::string}};

/// A shell prints `file: line: text`, and may put the word `line` before the number.
std::optional<std::pair<std::string, std::string_view>> place_and_text(std::string_view line) {
  const auto parts = match(line, "{}: {}: {}");
  if (!parts) return std::nullopt;
  return {{fmt::format("{}:{}", parts->front(), replace_all((*parts)[1], "line ", "")), parts->back()}};
}

std::optional<CompilerMessage> message_at(std::span<const std::string_view> lines) {
  const auto found = place_and_text(lines[0]);
  return found ? std::optional(compiler_message(Severity::Error, found->first, lines[0], found->second))
               : std::nullopt;
}

const BuildSupport builds{.is_script = true,
                          .start = [](const BuildPlan&, Executable& executable, std::vector<SandboxFile>&) {
                            executable.environment.emplace_back("TOY_WORD=wound-up");
                          }};

const FailureSigns failures{.doubt_about_run = [](const Result&) {
  return Message(Wording{"toy-doubt", "toys break"});
}};

const CallSupport calls{
    .add_calls = [](BuildPlan& plan, const std::vector<Call>& all, const CallTargets& targets) {
      start_script_driver(plan, all, targets, "calls.sh", R"(read -r id < judge-request
read -r call < "${0%/*}/judge_call_$id.txt"
read -r source < "${0%/*}/judge-sources" || true
. "${0%/*}/$source"
{ echo returned; eval "$call"; } > judge-report
)");
    }};

/// Its test files have a function for each case, and list those in `cases`.
const UnitSupport units{.frameworks = {{.id = "toyunit",
                                        .name = "ToyUnit",
                                        .family = "toy",
                                        .harness = R"({ read -r token; read -r ids; } < judge-request
for file in "${0%/*}"/*.toy; do . "$file"; done
{
  if [ -z "$ids" ]; then printf '%s\ncases\n' "$token"; for id in $cases; do printf '%s\t%s\n' "$id" "$id"; done; fi
  for id in $ids; do echo "$token"; if "$id"; then echo passed; else echo failed; fi; done
} > judge-report
)"}},
                        .adapt = [](BuildPlan& plan, const Framework& framework, const SourceFile&) {
                          plan.main_file = "harness.sh";
                          put_file(plan, plan.main_file, std::string(framework.harness));
                        }};

Hint unknown_command(std::string_view errors, Cause /*cause*/, const StudentCode& code) {
  const auto found = place_and_text(trim(errors));
  const auto place = found ? parse_place(found->first) : std::nullopt;
  return place ? conclusive_hint(Wording{"unknown-toy", "There is no such toy."}, *place, code) : Hint();
}

constexpr DiagnosisSupport diagnosis{.crash_hint = unknown_command};

const RegisteredLanguage language({.family = "toy",
                                   .name = "Toy",
                                   .rank = 1000,
                                   .rows = row,
                                   .syntax = &syntax,
                                   .message_at = message_at,
                                   .builds = &builds,
                                   .failures = &failures,
                                   .calls = &calls,
                                   .units = &units,
                                   .diagnosis = &diagnosis});

}  // namespace
}  // namespace judge::toy
