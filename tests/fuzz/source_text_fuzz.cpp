// Sources: judge/toolchain/source_text.cpp

#include "base/text.hpp"
#include "insist.hpp"
#include "toolchain/source_text.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace judge;
  using fuzzing::insist;
  const std::string_view source = fuzzing::text_of(data, size);

  const char* reached = source.data();
  for (const auto token : code_tokens(source)) {
    insist(!token.empty() && token.data() >= reached && token.end() <= source.end());
    reached = token.end();
  }
  // This becomes a file's name.
  const JavaOutline outline = outline_java(source);
  insist(outline.public_class.find_first_of("/.-@ ") == std::string::npos);

  for (const auto& name : leading_includes(source))
    insist(has_text(source, "<" + name + ">") && !has_text(name, "\n"));
  insist(!imports_module(source, "a") || has_text(source, "a"));
  decode_source(source);
  return 0;
}
