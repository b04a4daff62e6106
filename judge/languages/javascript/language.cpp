#include "grading/failure_signs.hpp"
#include "languages/javascript/assets.hpp"
#include "languages/javascript/parts.hpp"
#include "toolchain/build_support.hpp"

namespace judge::javascript {

const FailureSigns failures{.syntax_error = {"SyntaxError"},
                            .missing_module = {"Cannot find module", "Cannot find package"},
                            .missing_file = {"ENOENT"}};

const BuildSupport builds{.is_script = true};

const RegisteredLanguage language({
    .family = "javascript",
    .name = "JavaScript",
    .rank = 80,
    .rows = javascript_asset("javascript.yaml"),
    .syntax = syntax(),
    .messages = messages(),
    .builds = &builds,
    .failures = &failures,
    .calls = calls(),
    .diagnosis = diagnosis(),
});

}  // namespace judge::javascript
