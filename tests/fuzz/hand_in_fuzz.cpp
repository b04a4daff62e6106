// Sources: judge/intake/*.cpp judge/lms/*.cpp judge/source/*.cpp judge/classroom/upload.cpp
// judge/classroom/gradebook_export.cpp judge/report/view.cpp judge/report/marks.cpp
// judge/report/gradebook.cpp judge/report/ci/*.cpp judge/report/json/bytes.cpp judge/report/text/evidence.cpp
// judge/report/text/listing.cpp judge/report/text/style.cpp judge/report/evidence_view.cpp
// tests/fuzz/syntaxes.cpp judge/languages/*/syntax.cpp judge/languages/java/classes.cpp
// judge/languages/python/edits.cpp
#include <cstdint>
#include <cstdlib>

#include "base/error.hpp"
#include "base/text.hpp"
#include "intake/entry_names.hpp"
#include "intake/matching.hpp"

namespace judge {
namespace {

IntakeOptions intake_options() {
  return {{{.id = "c", .extensions = {".c"}, .headers = {".h"}, .support = &support_named("c")},
           {.id = "python", .extensions = {".py"}, .support = &support_named("python"), .run = {"{main}"}}},
          {{"a"}, {"sum"}}};
}

/// Each record is an entry's name, a newline and its content.
void sort_and_match(std::string_view records) {
  const IntakeOptions options = intake_options();
  std::vector<Entry> entries;
  for (const auto record : split(records, '\0')) {
    Entry& entry = entries.emplace_back(Entry{std::string(split(record, '\n').front())});
    if (is_code_file(options.languages, entry.path)) {
      entry.content = std::string(record.substr(entry.path.size()));
    }
  }
  tidy_archive_names(entries);
  for (auto& [key, bundle] : sort_by_student(Container(Blob()), entries, "class", options).bundles) {
    Matcher(options).match(bundle);
    for (const auto& program : bundle.hand_in.programs) {
      for (const auto& file : program.value_or(Program()).files) {
        if (leads_outside(file.name)) std::abort();
      }
    }
  }
}

}  // namespace
}  // namespace judge

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    judge::sort_and_match({reinterpret_cast<const char*>(data), size});
  } catch (const judge::InputError&) {
    return 0;
  }
  return 0;
}
