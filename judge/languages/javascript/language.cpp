#include "grading/failure_signs.hpp"
#include "languages/javascript/assets.hpp"
#include "languages/javascript/parts.hpp"

namespace judge::javascript {

const FailureSigns failure_signs{.syntax_error = {"SyntaxError"},
                                 .missing_module = {"Cannot find module", "Cannot find package"},
                                 .missing_file = {"ENOENT"},
                                 .declared_library = R"((?s)^package\.json\n.*"dependencies"\s*:\s*\{\s*")",
                                 .unused_libraries = "node_modules"};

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
