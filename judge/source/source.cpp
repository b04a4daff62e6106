#include "source/source.hpp"

#include <array>

#include "base/text.hpp"
#include "source/facts.hpp"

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

/// These count in every language, since a course may add one that borrows another's words.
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
    greets |= content.starts_with("Hello") || content == code.syntax->sample_greeting;
  }
  source.is_sample = greets && !source.reads_input && code.tokens.size() < 100;
}

bool is_test_framework(const Reference& reference) {
  return std::ranges::any_of(language_supports(), [&](const LanguageSupport* support) {
    const Words names = syntax_of(*support).test_frameworks;
    return lists_word(names, stem_of(reference.name)) || lists_word(names, base_name(reference.name));
  });
}

bool can_start_alone(const Source& source, const Code& code) {
  if (code.syntax->needs_entry) return source.has_entry;
  const std::string_view library_word = code.syntax->library_word;
  return library_word.empty() ? !is_named_library(source.name) : !code.is(0, library_word);
}

void read_names(const Outline& code, Source& source) {
  if (code.syntax->names_files_after_types) {
    for (const Class& type : code.classes()) {
      if (code.is_top(type.name)) source.defines.emplace(code[type.name].text);
    }
  } else {
    for (const Function& function : code.functions()) {
      const bool is_shared = !code.is(function.heading, "static");
      if (function.is_named && code.is_top(function.name) && function.is_outermost && is_shared &&
          !code.is(function.name, "main")) {
        source.defines.emplace(code[function.name].text);
      }
    }
  }
  for (std::size_t at = 0; at < code.size() && code.syntax->joining != Joining::Imports; ++at) {
    const bool may_name = code.is_name(at) && (code.syntax->names_files_after_types || code.is(at + 1, "("));
    if (may_name && !source.defines.contains(code[at].text) && code.variable_at(at) == nullptr) {
      source.words.emplace(code[at].text);
      if (code.is_top(at) && code.is(at + 1, "(")) source.declares.emplace(code[at].text);
    }
  }
}

}  // namespace

Source study_source(const SourceFile& file, const std::vector<Language>& languages) {
  Source source{file.name, language_of_file(languages, file.name), file.content};
  if (std::string text = text_to_compile(file, languages); text != file.content.view()) {
    source.text = std::move(text);
  }
  const std::string_view text = source.text.view();
  const Outline code(text, source.support());
  source.is_blank = trim(text).empty();
  source.references = references_of(code, text);
  source.uses_test_framework = std::ranges::any_of(source.references, is_test_framework);
  read_tokens(code, source);
  read_names(code, source);
  if (source.language == nullptr || source.is_blank) return source;
  const bool is_linked = code.syntax->joining != Joining::Imports && code.syntax->is_entry == nullptr &&
                         code.support != &no_family;
  source.has_main = is_linked && defines_main(code);
  source.has_entry = is_linked && source.language->main_pattern.empty()
                         ? source.has_main
                         : has_entry_point(code, *source.language);
  source.can_start =
      starts_from_one_file(*source.language) ? can_start_alone(source, code) : source.has_entry;
  return source;
}

bool starts_from_one_file(const Language& language) {
  return contains(language.run, "{main}") || contains(language.compile, "{main}");
}

bool can_mix(const Language* one, const Language* other) {
  return one != nullptr && other != nullptr &&
         (one == other || (one->conventions == other->conventions && one->conventions != nullptr &&
                           one->conventions->mixes_languages));
}

bool names_folder(const Source& source, std::string_view folder) {
  const std::string name(base_name(folder.substr(0, folder.size() - 1)));
  return !source.syntax().names_files_after_types &&
         std::ranges::any_of(source.references, [&](const Reference& one) {
           return one.parent == name ||
                  (one.kind == Import::Kind::Include && one.name.starts_with(name + "/"));
         });
}

}  // namespace judge
