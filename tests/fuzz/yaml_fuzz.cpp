// Sources: judge/config/yaml/yaml.cpp judge/config/yaml/tree.cpp
#include "base/error.hpp"
#include "base/unicode.hpp"
#include "config/yaml/yaml.hpp"
#include "insist.hpp"

namespace {

void read_everything(const judge::Yaml& value) {
  if (value.is_map()) {
    for (const auto& [key, inner] : value.entries()) read_everything(inner);
  } else if (value.is_list()) {
    for (const auto& item : value.items()) read_everything(item);
  } else {
    value.words();
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    read_everything(judge::Yaml::parse(fuzzing::text_of(data, size), "file"));
  } catch (const judge::InputError& error) {
    fuzzing::insist(error.has_position() && judge::escape_line(error.what()) == error.what());
  }
  return 0;
}
