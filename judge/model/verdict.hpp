#pragma once

#include <optional>
#include <string_view>

namespace judge {

enum class Verdict { AC, WA, TLE, MLE, OLE, RE, CE, JE, SKIP, MISSING };

/// `WA`.
std::string_view verdict_code(Verdict verdict);

/// `wrong answer`.
std::string_view verdict_words(Verdict verdict);

std::optional<Verdict> parse_verdict(std::string_view code);

constexpr bool is_failure(Verdict verdict) { return verdict != Verdict::AC && verdict != Verdict::SKIP; }

/// Folds tests' verdicts, starting from SKIP: the first failure stands, unless there is a JE.
constexpr Verdict combined_verdict(Verdict so_far, Verdict next) {
  return next == Verdict::JE || (next != Verdict::SKIP && !is_failure(so_far)) ? next : so_far;
}

}  // namespace judge
