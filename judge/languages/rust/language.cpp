#include "grading/failure_signs.hpp"
#include "languages/rust/assets.hpp"
#include "languages/rust/parts.hpp"

namespace judge::rust {

const FailureSigns failures{.syntax_error = {"error: expected", "error: unclosed", "unclosed delimiter"},
                            .missing_library = {"can't find crate", "unresolved import", "unlinked crate",
                                                "undeclared crate", "cannot find module or crate"},
                            .missing_file = {"kind: NotFound"}};

const RegisteredLanguage language({
    .family = "rust",
    .name = "Rust",
    .rank = 60,
    .rows = rust_asset("rust.yaml"),
    .syntax = syntax(),
    .messages = messages(),
    .builds = builds(),
    .failures = &failures,
    .diagnosis = diagnosis(),
});

}  // namespace judge::rust
