// Registers each language with only its syntax, so that a fuzz target need not link the toolchain.

#include "languages/go/parts.hpp"
#include "languages/java/parts.hpp"
#include "languages/javascript/parts.hpp"
#include "languages/native/parts.hpp"
#include "languages/pascal/parts.hpp"
#include "languages/python/parts.hpp"
#include "languages/rust/parts.hpp"

namespace judge {

const RegisteredLanguage fuzzed_languages[] = {
    RegisteredLanguage({.family = "c", .syntax = native::c_syntax()}),
    RegisteredLanguage({.family = "cpp", .syntax = native::cpp_syntax()}),
    RegisteredLanguage({.family = "go", .syntax = go::syntax()}),
    RegisteredLanguage({.family = "java", .syntax = java::syntax()}),
    RegisteredLanguage({.family = "javascript", .syntax = javascript::syntax()}),
    RegisteredLanguage({.family = "pascal", .syntax = pascal::syntax()}),
    RegisteredLanguage({.family = "python", .syntax = python::syntax()}),
    RegisteredLanguage({.family = "rust", .syntax = rust::syntax()}),
};

}  // namespace judge
