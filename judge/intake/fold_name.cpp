#include "intake/fold_name.hpp"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>

namespace judge {

std::string fold_name(std::string_view name) {
  utf8proc_uint8_t* folded = nullptr;
  const auto length = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(name.data()),
                                   static_cast<utf8proc_ssize_t>(name.size()), &folded,
                                   static_cast<utf8proc_option_t>(UTF8PROC_CASEFOLD | UTF8PROC_COMPOSE));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(folded, std::free);
  return length < 0 ? std::string(name) : std::string(folded, folded + length);
}

}  // namespace judge
