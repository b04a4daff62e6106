#include "languages/go/assets.hpp"
#include "languages/go/parts.hpp"

namespace judge::go {

const RegisteredLanguage language({
    .family = "go",
    .rank = 70,
    .rows = go_asset("go.yaml"),
    .syntax = syntax(),
    .messages = messages(),
    .diagnosis = diagnosis(),
});

}  // namespace judge::go
