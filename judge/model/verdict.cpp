#include "model/verdict.hpp"

#include <array>

namespace judge {
namespace {

struct VerdictName {
  std::string_view code;
  std::string_view words;
};

constexpr std::array<VerdictName, 10> verdict_names{{
    {"AC", "accepted"},
    {"WA", "wrong answer"},
    {"TLE", "time limit exceeded"},
    {"MLE", "memory limit exceeded"},
    {"OLE", "output limit exceeded"},
    {"RE", "runtime error"},
    {"CE", "compile error"},
    {"JE", "judge error"},
    {"SKIP", "skipped"},
    {"MISSING", "nothing handed in"},
}};

}  // namespace

std::string_view verdict_code(Verdict verdict) { return verdict_names.at(static_cast<int>(verdict)).code; }

std::string_view verdict_words(Verdict verdict) { return verdict_names.at(static_cast<int>(verdict)).words; }

std::optional<Verdict> parse_verdict(std::string_view code) {
  for (std::size_t index = 0; index < verdict_names.size(); ++index) {
    if (verdict_names[index].code == code) return static_cast<Verdict>(index);
  }
  return std::nullopt;
}

}  // namespace judge
