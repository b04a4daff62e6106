#include "source/source.hpp"

#include <array>

#include "base/text.hpp"
#include "source/facts.hpp"
#include "source/file_names.hpp"

namespace judge {
namespace {

std::vector<Reference> references_of(const Code& code, std::string_view text) {
  std::vector<Reference> references;
  std::string parent;
  for (const Import& import : imports_of(code)) {
    const std::size_t offset = import.name.data() - text.data();
    constexpr std::size_t farthest = 200;
    std::string_view before = text.substr(offset - std::min(offset, farthest), std::min(offset, farthest));
    before.remove_prefix(before.rfind('\n') + 1);
    const bool is_relative = trim(before).starts_with("from .");
    if (import.kind != Import::Kind::Member || is_relative) parent.clear();
    references.push_back(
        {import.kind, std::string(import.name), parent, offset, before.ends_with('<'), is_relative});
    // Each name of `from a import b, c` is a member of `a`.
    if (import.kind == Import::Kind::Module || before.ends_with('.')) parent = import.name;
  }
  return references;
}

bool is_input_word(const Code& code, std::size_t at) {
  constexpr std::array words{"stdin",     "Stdin", "scanf",   "cin",   "getchar", "gets",
                             "fileinput", "Scan",  "Scanner", "Scanf", "Scanln",  "readline"};
  return contains(words, code[at].text) || code[at].content == "/dev/stdin" || code.is(at, "readln") ||
         (code.is(at, "input") && code.is(at + 1, "(")) || (code.is(at, "in") && code.is(at - 2, "System")) ||
         ((code.is(at, "readFileSync") || code.is(at, "open")) && code.is(at + 2, "0"));
}

void read_tokens(const Code& code, Source& source) {
  constexpr std::size_t longest_name = 200;
  bool greets = false;
  for (std::size_t at = 0; at < code.tokens.size(); ++at) {
    source.reads_input |= is_input_word(code, at);
    const std::string_view content = code[at].content;
    if (content.empty() || content.size() > longest_name) continue;
    source.quoted_files.emplace(content.substr(content.find_last_of("/\\") + 1));
    greets |= content.starts_with("Hello") || content == "PyCharm";
  }
  source.is_sample = greets && !source.reads_input && code.tokens.size() < 100;
  if (code.family == Family::Java && code.is(0, "package")) {
    for (std::size_t at = 1; at < code.tokens.size() && !code.is(at, ";"); ++at) {
      source.java_package += code[at].text;
    }
  }
}

bool is_test_framework(const Reference& reference) {
  constexpr std::array names{"unittest",          "pytest",   "junit", "gtest", "catch",
                             "catch_test_macros", "node:test"};
  return contains(names, stem_of(reference.name)) || base_name(reference.name) == "doctest.h";
}

bool can_start_alone(const Source& source, const Code& code) {
  if (code.family == Family::Rust) return source.has_entry;
  if (code.family == Family::Pascal) return !code.is(0, "unit");
  return stem_of(source.name) != "__init__";
}

}  // namespace

Source study_source(const SourceFile& file, const std::vector<Language>& languages) {
  Source source{file.name, language_of_file(languages, file.name), file.content};
  if (std::string text = text_to_compile(file, languages); text != file.content.view()) {
    source.text = std::move(text);
  }
  const std::string_view text = source.text.view();
  const Code code = read_code(text, source.family());
  source.is_blank = trim(text).empty();
  source.references = references_of(code, text);
  source.uses_test_framework = std::ranges::any_of(source.references, is_test_framework);
  read_tokens(code, source);
  const bool is_linked = is_c_or_cpp(code.family) || code.family == Family::Go;
  if (is_linked || source.language == nullptr || code.family == Family::Java) {
    source.symbols = symbols_of(code);
  }
  if (source.language == nullptr || source.is_blank) return source;
  if (!source.language->main_pattern.empty() || code.family == Family::None) {
    source.has_entry = has_entry_point(text, *source.language);
  } else {
    source.has_entry = is_linked ? source.symbols.has_main : !entry_lines(code).empty();
  }
  source.can_start =
      starts_from_one_file(*source.language) ? can_start_alone(source, code) : source.has_entry;
  return source;
}

bool starts_from_one_file(const Language& language) {
  return contains(language.run, "{main}") || contains(language.compile, "{main}");
}

bool can_mix(const Language* one, const Language* other) {
  return one != nullptr && other != nullptr &&
         (one == other || (one->conventions == Conventions::Gcc && other->conventions == Conventions::Gcc));
}

bool names_folder(const Source& source, std::string_view folder) {
  const std::string name(base_name(folder.substr(0, folder.size() - 1)));
  return source.family() != Family::Java && std::ranges::any_of(source.references, [&](const Reference& one) {
           return one.parent == name ||
                  (one.kind == Import::Kind::Include && one.name.starts_with(name + "/"));
         });
}

bool is_named_main(std::string_view path) {
  return contains(std::array{"main", "__main__", "index"}, to_lower(stem_of(path)));
}

}  // namespace judge
