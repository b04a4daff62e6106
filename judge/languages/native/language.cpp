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
    .syntax = c_syntax(),
    .messages = c_messages(),
    .builds = builds(),
    .conventions = {"gcc", gcc_builds(), true},
    .failures = failures(),
    .calls = calls(),
    .units = units(),
    .diagnosis = c_diagnosis(),
});

const RegisteredLanguage cpp_language({
    .family = "cpp",
    .name = "C++",
    .rank = 20,
    .rows = native_asset("cpp.yaml"),
    .syntax = cpp_syntax(),
    .messages = cpp_messages(),
    .builds = builds(),
    .failures = failures(),
    .calls = calls(),
    .units = units(),
    .diagnosis = cpp_diagnosis(),
    .starters = &starters,
});

}  // namespace judge::native
