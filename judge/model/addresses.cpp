#include "model/addresses.hpp"

#include <algorithm>

namespace judge {

std::string without_addresses(std::string_view text) {
  // A number of up to 32 bits after `0x` may well be an answer.
  constexpr std::size_t shortest_address = 9;
  constexpr std::size_t shortest_hash = 5;
  std::string kept;
  std::size_t copied = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool is_address = text[at] == 'x' && at > 0 && text[at - 1] == '0';
    if (!is_address && text[at] != '@') continue;
    const std::size_t start = at + 1;
    const std::size_t end = std::min(text.find_first_not_of("0123456789abcdef", start), text.size());
    if (end - start < (is_address ? shortest_address : shortest_hash)) continue;
    kept += text.substr(copied, start - copied);
    copied = end;
  }
  return kept.append(text.substr(copied));
}

}  // namespace judge
