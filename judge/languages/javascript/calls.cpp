#include <fmt/format.h>

#include "base/text.hpp"
#include "kinds/call_drivers.hpp"
#include "languages/javascript/assets.hpp"
#include "languages/javascript/parts.hpp"
#include "source/file_names.hpp"

namespace judge::javascript {
namespace {

bool has_module_syntax(const Outline& code) {
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (code.is_any(at, "import export") && code.is_top(at) && !is_member(code, at) &&
        !code.is(at + 1, "(")) {
      return true;
    }
  }
  return false;
}

/// Lets the driver look up the names that a file does not export. No line moves.
std::string with_names_exposed(const NamedSource& source, std::string text, std::size_t number) {
  if (text.starts_with("#!")) text.replace(0, 2, "//");
  const bool is_strict = Outline(text, *source.code.support)[0].content == "use strict";
  return fmt::format("{}globalThis.judgeExpose?.({}, (judgeName) => eval(judgeName));{}",
                     is_strict ? "\"use strict\";" : "", number, text);
}

void add_calls(BuildPlan& plan, const std::vector<Call>& calls, const CallTargets& targets) {
  static constexpr ToolNeed need{"Node.js 16.9", "process.exit(Object.hasOwn ? 0 : 1);\n"};
  plan.need = &need;
  const auto is_used = [&](const NamedSource& source) {
    return targets.homes().empty() || std::ranges::any_of(targets.homes(), [&](const auto& home) {
             return home.second.source == &source;
           });
  };
  std::size_t number = 0;
  for (const NamedSource& source : targets.sources()) {
    put_file(plan, source.name,
             with_names_exposed(source, find_named(plan.files, source.name)->content.str(), number++));
    // Only newer versions of Node.js tell a module by its syntax.
    if (source.name.ends_with(".js") && is_used(source) && has_module_syntax(source.code)) {
      const std::string settings = fmt::format("{}package.json", folder_part(source.name));
      const SandboxFile* own = find_named(plan.files, settings);
      if (own == nullptr || !has_text(own->content.view(), "\"module\"")) {
        put_file(plan, settings, R"({"type": "module"})");
      }
    }
  }
  put_file(plan, "judge_values.cjs", std::string(javascript_asset("call/judge_values.cjs")));
  start_script_driver(plan, calls, targets, "judge_calls.cjs", javascript_asset("call/judge_calls.cjs"));
}

}  // namespace

const CallSupport call_support{.add_calls = add_calls,
                               .habits = {.has_tuples = false, .has_text_keys = true}};

}  // namespace judge::javascript
