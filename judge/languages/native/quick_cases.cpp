#include "languages/native/quick_cases.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "languages/native/includes.hpp"
#include "languages/native/parts.hpp"
#include "languages/native/unit_parts.hpp"

namespace judge::native {
namespace {

bool runs_straight_through(const Outline& code, const TestPart& part) {
  if (!part.is_case || !code.is(part.whole.last, "}")) return false;
  for (std::size_t at = part.whole.first; at <= part.whole.last; ++at) {
    if (code.is_any(at, "for while goto #")) return false;
  }
  return true;
}

}  // namespace

std::string with_unoptimised_cases(std::string_view tests) {
  const Outline code(tests, cpp_language);
  std::vector<TokenSpan> runs;
  for (const TestPart& part : test_parts(code)) {
    if (!runs_straight_through(code, part)) continue;
    if (runs.empty() || runs.back().last + 1 < part.whole.first) runs.push_back(part.whole);
    runs.back().last = std::max(runs.back().last, part.whole.last);
  }
  std::string text;
  std::size_t done = 0;
  for (const TokenSpan run : runs) {
    text += tests.substr(done, code[run.first].offset - done);
    text += fmt::format(
        R"x(_Pragma("GCC push_options") _Pragma("GCC optimize 0") {} _Pragma("GCC pop_options"))x",
        code.text_of(run));
    done = code[run.last].offset + 1;
  }
  return text.append(tests.substr(done));
}

const SandboxFile* separate_test_file(const BuildPlan& plan) {
  const SourceFile* tests = plan.driver ? plan.driver->test_file() : nullptr;
  const SandboxFile* file = tests != nullptr ? find_named(plan.files, tests->name) : nullptr;
  if (file == nullptr) return nullptr;
  const auto unit = translation_unit(plan, *file);
  // A function that a header defines would have been merged into the cases, and a fault in it, such as a
  // member that is never set, may act otherwise when it is not.
  const auto has_students_function = [&](const SandboxFile* one) {
    return !plan.provided_names.contains(one->name) &&
           !Outline(one->content.view(), cpp_language).functions().empty();
  };
  return unit && std::ranges::none_of(unit->files, has_students_function) ? file : nullptr;
}

}  // namespace judge::native
