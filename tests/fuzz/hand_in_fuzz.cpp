// Sources: judge/intake/entries.cpp judge/intake/entry_names.cpp judge/intake/container.cpp
// judge/intake/layout.cpp judge/intake/lms/canvas.cpp judge/intake/lms/moodle.cpp
// judge/intake/lms/blackboard.cpp judge/intake/lms/gradescope.cpp judge/intake/problem_names.cpp
// judge/intake/sources.cpp judge/intake/matching.cpp judge/intake/choice.cpp judge/intake/assembly.cpp
// judge/source/file_names.cpp judge/source/source.cpp judge/source/project.cpp judge/source/links.cpp
// judge/source/tokens.cpp judge/source/imports.cpp judge/source/facts.cpp judge/source/symbols.cpp
// judge/intake/lms/brightspace.cpp judge/intake/lms/chaoxing.cpp judge/intake/lms/folders.cpp
// judge/intake/whole_project.cpp
#include <cstdint>
#include <cstdlib>

#include "base/error.hpp"
#include "base/text.hpp"
#include "intake/entry_names.hpp"
#include "intake/matching.hpp"

namespace judge {
namespace {

const IntakeOptions options{
    {{.id = "c",
      .extensions = {".c"},
      .headers = {".h"},
      .family = Family::C,
      .conventions = Conventions::Gcc},
     {.id = "python", .extensions = {".py"}, .family = Family::Python, .run = {"{main}"}}},
    {{"a"}, {"sum"}}};

/// Each record is an entry's name, a newline and its content.
void sort_and_match(std::string_view records) {
  std::vector<Entry> entries;
  for (const auto record : split(records, '\0')) {
    Entry& entry = entries.emplace_back(Entry{std::string(split(record, '\n').front())});
    if (is_code_file(options.languages, entry.path))
      entry.content = std::string(record.substr(entry.path.size()));
  }
  tidy_archive_names(entries, true);
  for (auto& [key, bundle] : sort_by_student(Container(Blob()), entries, "class", options).bundles) {
    Matcher(options).match(bundle);
    for (const auto& program : bundle.hand_in.programs) {
      for (const auto& file : program.value_or(Program()).files) {
        if (file.name.starts_with('/') || contains(split(file.name, '/'), "..")) std::abort();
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
