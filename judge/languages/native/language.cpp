#include "languages/native/assets.hpp"
#include "languages/native/parts.hpp"

namespace judge::native {

const RegisteredLanguage c_language({
    .family = "c",
    .rank = 10,
    .rows = native_asset("c.yaml"),
    .syntax = c_syntax(),
    .messages = c_messages(),
    .diagnosis = c_diagnosis(),
});

const RegisteredLanguage cpp_language({
    .family = "cpp",
    .rank = 20,
    .rows = native_asset("cpp.yaml"),
    .syntax = cpp_syntax(),
    .messages = cpp_messages(),
    .diagnosis = cpp_diagnosis(),
});

}  // namespace judge::native
