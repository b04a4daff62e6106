#pragma once

#include "kinds/call_drivers.hpp"
#include "toolchain/build_plan.hpp"

// The code that makes calls in a compiled language.
namespace judge {

std::string call_asset(const std::string& name);

/// Of its function or class, and of its file, so that the compiler's messages show which call they are about.
std::string code_name(const Call& call);

struct CallCode {
  std::string imports;  ///< The lines of the setup that belong at the top of a file.
  std::string body;
};

CallCode code_of(const Call& call);

std::string text_of_calls(const std::vector<Call>& calls);

void add_java_calls(BuildPlan& plan, const std::vector<Call>& calls);

/// Replaces any code that the call had.
void put_java_call(BuildPlan& plan, const Call& call, const CallCode& code);

}  // namespace judge
