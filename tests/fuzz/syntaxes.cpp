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
    RegisteredLanguage({.family = "c", .syntax = &native::c_syntax}),
    RegisteredLanguage({.family = "cpp", .syntax = &native::cpp_syntax}),
    RegisteredLanguage({.family = "go", .syntax = &go::source_syntax}),
    RegisteredLanguage({.family = "java", .syntax = &java::source_syntax}),
    RegisteredLanguage({.family = "javascript", .syntax = &javascript::source_syntax}),
    RegisteredLanguage({.family = "pascal", .syntax = &pascal::source_syntax}),
    RegisteredLanguage({.family = "python", .syntax = &python::source_syntax}),
    RegisteredLanguage({.family = "rust", .syntax = &rust::source_syntax}),
};

}  // namespace judge
