#include "languages/java/assets.hpp"
#include "languages/java/parts.hpp"

namespace judge::java {

const RegisteredLanguage language({
    .family = "java",
    .name = "Java",
    .rank = 40,
    .rows = java_asset("java.yaml"),
    .syntax = syntax(),
    .messages = messages(),
    .builds = builds(),
    .conventions = {"java", class_builds()},
    .failures = failures(),
    .calls = calls(),
    .units = units(),
    .diagnosis = diagnosis(),
});

}  // namespace judge::java
