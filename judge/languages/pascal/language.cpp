#include "grading/failure_signs.hpp"
#include "languages/pascal/assets.hpp"
#include "languages/pascal/parts.hpp"

namespace judge::pascal {

const FailureSigns failures{.syntax_error = {"Syntax error", " expected\n"},
                            .missing_library = {"Can't find unit"}};

const RegisteredLanguage language({
    .family = "pascal",
    .name = "Pascal",
    .rank = 50,
    .rows = pascal_asset("pascal.yaml"),
    .syntax = syntax(),
    .messages = messages(),
    .builds = builds(),
    .failures = &failures,
    .diagnosis = diagnosis(),
});

}  // namespace judge::pascal
