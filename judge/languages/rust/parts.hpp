#pragma once

#include "model/language_support.hpp"

namespace judge::rust {

extern const Syntax source_syntax;
std::optional<CompilerMessage> message_at(std::span<const std::string_view> lines);

}  // namespace judge::rust
