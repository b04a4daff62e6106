#include "grading/failure_signs.hpp"
#include "languages/go/assets.hpp"
#include "languages/go/parts.hpp"

namespace judge::go {

const FailureSigns failures{.syntax_error = {"syntax error"},
                            .missing_library = {"cannot find package", "no required module"},
                            .missing_file = {"no such file or directory"}};

const RegisteredLanguage language({
    .family = "go",
    .name = "Go",
    .rank = 70,
    .rows = go_asset("go.yaml"),
    .syntax = syntax(),
    .messages = messages(),
    .builds = builds(),
    .failures = &failures,
    .diagnosis = diagnosis(),
});

}  // namespace judge::go
