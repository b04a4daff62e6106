#include "languages/native/assets.hpp"
#include "languages/native/parts.hpp"

namespace judge::native {

constexpr Starters starters{
    .extension = ".cpp", .module_extension = ".hpp", .has_project = true, .asset = native_asset};

const RegisteredLanguage c_language({
    .family = "c",
    .name = "C",
    .rank = 10,
    .rows = native_asset("c.yaml"),
    .syntax = &c_syntax,
    .builds = &build_support,
    .libraries = &library_support,
    .conventions = {"gcc", &gcc_builds, true},
    .failures = &failure_signs,
    .names = &name_rules,
    .calls = &call_support,
    .units = &unit_support,
    .diagnosis = &diagnosis_support,
});

const RegisteredLanguage cpp_language({
    .family = "cpp",
    .name = "C++",
    .rank = 20,
    .rows = native_asset("cpp.yaml"),
    .syntax = &cpp_syntax,
    .builds = &build_support,
    .libraries = &library_support,
    .failures = &failure_signs,
    .names = &name_rules,
    .calls = &call_support,
    .units = &unit_support,
    .diagnosis = &diagnosis_support,
    .starters = &starters,
});

}  // namespace judge::native
