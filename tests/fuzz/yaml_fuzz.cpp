// Sources: judge/config/yaml.cpp judge/config/yaml_tree.cpp
#include <cstdint>
#include <cstdlib>

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "config/yaml.hpp"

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
    read_everything(judge::Yaml::parse({reinterpret_cast<const char*>(data), size}, "file"));
  } catch (const judge::InputError& error) {
    if (!error.has_position() || judge::inert_line(error.what()) != error.what()) std::abort();
  }
  return 0;
}
