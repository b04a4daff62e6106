// Sources: judge/source/*.cpp judge/source/edits/*.cpp
// tests/fuzz/syntaxes.cpp judge/languages/*/syntax.cpp judge/languages/java/classes.cpp
// judge/languages/python/edits.cpp

#include "base/text.hpp"
#include "insist.hpp"
#include "languages/java/classes.hpp"
#include "source/edits/edits.hpp"
#include "source/facts.hpp"
#include "source/source.hpp"

namespace judge {
namespace {

using fuzzing::insist;

void check_tokens(const Code& code) {
  std::size_t reached = 0;
  for (const Token& token : code.tokens) {
    insist(!token.text.empty() && token.offset >= reached &&
           token.text.data() == code.text.data() + token.offset);
    reached = token.offset + token.text.size();
    insist(reached <= code.text.size() && has_text(token.text, token.content));
  }
  for (const auto& stem : imported_stems(code)) insist(has_text(code.text, stem));
}

void check_outline(const Outline& code) {
  const auto is_within = [&](TokenSpan span) { return span.first <= span.last && span.last < code.size(); };
  for (const Function& function : code.functions()) insist(is_within(function.body));
  for (const Loop& loop : code.loops()) insist(is_within(loop.whole));
  for (const Class& one : code.classes()) insist(code.is_name(one.name));
  for (const int line : entry_lines(code)) {
    insist(line >= 1 && line <= std::ranges::count(code.text, '\n') + 1);
  }
  global_names(code);
}

}  // namespace
}  // namespace judge

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace judge;
  const std::string_view source = fuzzing::text_of(data, size);

  auto supports = language_supports();
  supports.push_back(&no_family);
  for (const LanguageSupport* support : supports) {
    check_tokens(read_code(source, *support));
    const Outline outline(source, *support);
    check_tokens(outline);
    check_outline(outline);
    for (const Edit& edit : small_edits(source, *support)) insist(edit.offset + edit.length <= size);
    study_source({"a.x", std::string(source)}, {{.extensions = {".x"}, .support = support}});
    with_main_renamed(source, *support, 1);
  }
  // This becomes a file's name.
  insist(java::outline_java(source).public_class.find_first_of("/.-@ ") == std::string::npos);
  return 0;
}
