// Sources: judge/diagnosis/code_scanner.cpp judge/diagnosis/compile_hints.cpp judge/diagnosis/sources.cpp
// judge/diagnosis/output_hints.cpp judge/diagnosis/traces.cpp judge/diagnosis/rewording.cpp
// judge/languages/native/compile_advice.cpp judge/languages/native/faults.cpp
// judge/languages/native/warning_hints.cpp judge/languages/python/traceback.cpp
// judge/languages/java/diagnosis.cpp judge/languages/javascript/diagnosis.cpp
// judge/languages/*/messages.cpp judge/source/*.cpp
// tests/fuzz/syntaxes.cpp judge/languages/*/syntax.cpp judge/languages/java/classes.cpp
// judge/diagnosis/lookalikes.cpp judge/diagnosis/first_fault.cpp judge/compare/*.cpp
// judge/languages/native/format_hints.cpp judge/languages/python/edits.cpp
#include <cstdint>

#include "base/text.hpp"
#include "insist.hpp"
#include "languages/go/parts.hpp"
#include "languages/java/parts.hpp"
#include "languages/javascript/parts.hpp"
#include "languages/native/compile_advice.hpp"
#include "languages/native/faults.hpp"
#include "languages/native/finding_wording.hpp"
#include "languages/native/warning_hints.hpp"
#include "languages/pascal/parts.hpp"
#include "languages/python/finding_wording.hpp"
#include "languages/python/parts.hpp"
#include "languages/python/traceback.hpp"
#include "languages/rust/parts.hpp"

namespace judge {
namespace {

// These two leave out the probes, which would need the sandbox to be linked.
constexpr DiagnosisSupport native_reading{.has_line_hints = true,
                                          .restated = native::restated,
                                          .compile_advice = native::compile_advice,
                                          .compile_errors = native::advice::compile_errors,
                                          .printing_words = "printf",
                                          .output_wordings = native::advice::outputs};
constexpr DiagnosisSupport python_reading{.has_line_hints = true,
                                          .restated = python::syntax_error,
                                          .compile_errors = python::advice::compile_errors,
                                          .crash_hint = python::traceback_hint,
                                          .printing_words = "print",
                                          .no_value = "None",
                                          .output_wordings = python::advice::outputs};

LanguageSupport reading(std::string_view family, decltype(LanguageSupport::message_at) message_at,
                        const DiagnosisSupport* diagnosis = nullptr) {
  LanguageSupport language = support_named(family);
  language.message_at = message_at;
  language.diagnosis = diagnosis;
  return language;
}

}  // namespace
}  // namespace judge

// A student controls the source, and so what the compiler and the program print. NUL parts them.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace judge;
  auto parts = split(fuzzing::text_of(data, size), '\0');
  parts.resize(3);
  const std::string_view printed = parts[0];
  for (const LanguageSupport& language :
       {no_family, reading("cpp", nullptr, &native_reading),
        reading("python", python::message_at, &python_reading),
        reading("java", java::message_at, &java::diagnosis_support),
        reading("javascript", javascript::message_at, &javascript::diagnosis_support),
        reading("go", go::message_at), reading("pascal", pascal::message_at),
        reading("rust", rust::message_at)}) {
    const StudentCode code({}, {.files = {{"a", std::string(parts[1])}}}, "", language);
    const auto crash_hint = code.support().crash_hint;
    for (const Hint& hint :
         {first_error_hint(printed, code), output_hint({parts[2], parts[2], printed}, code),
          crash_hint != nullptr ? crash_hint(printed, Cause::None, code) : Hint()}) {
      for (const auto& found : hint.findings) {
        fuzzing::insist(!found.message.kind.empty());
        fuzzing::insist(static_cast<std::size_t>(found.column) <= found.source_line.size() + 1);
      }
    }
    if (language.diagnosis != &native_reading) continue;
    native::telling_warning(printed, code);
    native::unset_variables(printed, code, native::Certainty::Perhaps);
    native::sanitizer_fault(printed, code);
    native::valgrind_fault(printed, code);
  }
  return 0;
}
