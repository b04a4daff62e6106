#include "languages/java/assets.hpp"
#include "languages/java/parts.hpp"

namespace judge::java {

const RegisteredLanguage language({
    .family = "java",
    .rank = 40,
    .rows = java_asset("java.yaml"),
    .syntax = syntax(),
    .messages = messages(),
    .diagnosis = diagnosis(),
});

}  // namespace judge::java
