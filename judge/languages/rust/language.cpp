#include "languages/rust/assets.hpp"
#include "languages/rust/parts.hpp"

namespace judge::rust {

const RegisteredLanguage language({
    .family = "rust",
    .rank = 60,
    .rows = rust_asset("rust.yaml"),
    .syntax = syntax(),
    .messages = messages(),
    .diagnosis = diagnosis(),
});

}  // namespace judge::rust
