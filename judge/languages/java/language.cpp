#include "languages/java/assets.hpp"
#include "languages/java/parts.hpp"

namespace judge::java {

const RegisteredLanguage language({
    .family = "java",
    .name = "Java",
    .rank = 40,
    .rows = java_asset("java.yaml"),
    .syntax = &source_syntax,
    .message_at = message_at,
    .builds = &build_support,
    .libraries = &library_support,
    .conventions = {"java", &class_builds},
    .failures = &failure_signs,
    .names = &name_rules,
    .calls = &call_support,
    .units = &unit_support,
    .diagnosis = &diagnosis_support,
});

}  // namespace judge::java
