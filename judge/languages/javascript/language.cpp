#include "languages/javascript/assets.hpp"
#include "languages/javascript/parts.hpp"

namespace judge::javascript {

const RegisteredLanguage language({
    .family = "javascript",
    .rank = 80,
    .rows = javascript_asset("javascript.yaml"),
    .syntax = syntax(),
    .messages = messages(),
    .diagnosis = diagnosis(),
});

}  // namespace judge::javascript
