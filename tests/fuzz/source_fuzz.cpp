// Sources: judge/source/tokens.cpp judge/source/imports.cpp judge/source/decoding.cpp
// judge/source/facts.cpp
// judge/source/symbols.cpp

#include "base/text.hpp"
#include "insist.hpp"
#include "source/facts.hpp"
#include "source/imports.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace judge;
  using fuzzing::insist;
  const std::string_view source = fuzzing::text_of(data, size);

  for (std::size_t family = 0; family < family_names.size(); ++family) {
    const Code code = read_code(source, static_cast<Family>(family));
    std::size_t reached = 0;
    for (const Token& token : code.tokens) {
      insist(!token.text.empty() && token.offset >= reached &&
             token.text.data() == source.data() + token.offset);
      reached = token.offset + token.text.size();
      insist(reached <= source.size() && has_text(token.text, token.content));
    }
    for (const auto name : leading_includes(code)) {
      insist(has_text(source, "<" + std::string(name) + ">") && !has_text(name, "\n"));
    }
    for (const auto& stem : imported_stems(code)) insist(has_text(source, stem));
    for (const int line : entry_lines(code))
      insist(line >= 1 && line <= std::ranges::count(source, '\n') + 1);
    global_names(code);
  }
  // This becomes a file's name.
  insist(outline_java(source).public_class.find_first_of("/.-@ ") == std::string::npos);
  decode_source(source);
  return 0;
}
