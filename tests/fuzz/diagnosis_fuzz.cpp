// Sources: judge/diagnosis/code_scanner.cpp judge/diagnosis/compile_hints.cpp
// judge/diagnosis/compiler_messages.cpp judge/diagnosis/exception_hints.cpp judge/diagnosis/faults.cpp
// judge/diagnosis/output_hints.cpp judge/diagnosis/sources.cpp judge/diagnosis/traces.cpp
// judge/diagnosis/warning_hints.cpp judge/diagnosis/rewording.cpp judge/diagnosis/pascal_errors.cpp
// judge/diagnosis/clang_wording.cpp
// judge/source/*.cpp
// tests/fuzz/syntaxes.cpp judge/languages/*/syntax.cpp judge/languages/java/classes.cpp
// judge/languages/native/symbols.cpp judge/languages/python/edits.cpp
#include <cstdint>
#include <cstdlib>

#include "base/text.hpp"
#include "diagnosis/faults.hpp"
#include "diagnosis/hint.hpp"
#include "diagnosis/warning_hints.hpp"

// A student controls the source, and so what the compiler and the program print. NUL parts them.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace judge;
  auto parts = split({reinterpret_cast<const char*>(data), size}, '\0');
  parts.resize(3);
  const std::string_view printed = parts[0];
  for (const Family family : {Family::None, Family::Cpp, Family::Python, Family::Java}) {
    const StudentCode code({}, {.files = {{"a", std::string(parts[1])}}}, "", family);
    for (const Hint& hint : {first_error_hint(printed, code), exception_hint(printed, Cause::None, code),
                             output_hint({parts[2], parts[2], printed}, code)}) {
      for (const auto& finding : hint.findings) {
        if (static_cast<std::size_t>(finding.column) > finding.source_line.size() + 1) std::abort();
      }
    }
    telling_warning(printed, code);
    sanitizer_fault(printed, code);
    valgrind_fault(printed, code);
  }
  return 0;
}
