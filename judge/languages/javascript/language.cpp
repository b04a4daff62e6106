#include "grading/failure_signs.hpp"
#include "languages/javascript/assets.hpp"
#include "languages/javascript/parts.hpp"

namespace judge::javascript {

namespace {

/// Node.js ends its report with its version, and before 17.1 only points at the line that threw.
bool is_uncaught(std::string_view errors, int) {
  const auto is_pointer = [](std::string_view line) { return trim(line) == "^"; };
  return has_text(errors, "\nNode.js v") || std::ranges::any_of(split_lines(errors), is_pointer);
}

}  // namespace

const FailureSigns failure_signs{.syntax_error = {"SyntaxError"},
                                 .missing_module = {"Cannot find module", "Cannot find package"},
                                 .missing_file = {"ENOENT"},
                                 .declared_library = R"((?s)^package\.json\n.*"dependencies"\s*:\s*\{\s*")",
                                 .unused_libraries = "node_modules",
                                 .is_uncaught = is_uncaught};

const RegisteredLanguage javascript_language({
    .family = "javascript",
    .name = "JavaScript",
    .rank = 80,
    .rows = javascript_asset("javascript.yaml"),
    .syntax = &source_syntax,
    .message_at = message_at,
    .builds = &build_support,
    .libraries = &library_support,
    .failures = &failure_signs,
    .names = &name_rules,
    .calls = &call_support,
    .diagnosis = &diagnosis_support,
});

}  // namespace judge::javascript
