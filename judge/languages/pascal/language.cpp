#include "languages/pascal/assets.hpp"
#include "languages/pascal/parts.hpp"

namespace judge::pascal {

const RegisteredLanguage language({
    .family = "pascal",
    .rank = 50,
    .rows = pascal_asset("pascal.yaml"),
    .syntax = syntax(),
    .messages = messages(),
    .diagnosis = diagnosis(),
});

}  // namespace judge::pascal
