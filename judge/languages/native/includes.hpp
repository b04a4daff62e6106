#pragma once

#include <optional>
#include <vector>

#include "languages/native/header_sets.hpp"
#include "toolchain/build_plan.hpp"

// Reads what a source includes, also through the other files of its plan. Where that is unclear, each
// function gives the answer that rules a speed-up out.

namespace judge::native {

/// The header of the driver for calls in C++. It declares only names of its own.
constexpr const char* cpp_calls_header = "judge_calls.hpp";

/// The well-known headers that the source includes before anything that could change their meaning.
HeaderSet leading_headers(const BuildPlan& plan, const SandboxFile& source);

/// The parse cost of the leading headers of all the plan's sources.
int leading_cost(const BuildPlan& plan);

struct TranslationUnit {
  std::vector<const SandboxFile*> files;  ///< The source and the plan's files that it includes, anywhere.
  bool needs_only_standard_headers = true;
};

/// Nothing if the source may include further files of the plan.
std::optional<TranslationUnit> translation_unit(const BuildPlan& plan, const SandboxFile& source);

}  // namespace judge::native
