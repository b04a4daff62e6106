#pragma once

#include "model/language_support.hpp"

namespace judge::go {

extern const Syntax source_syntax;
std::optional<CompilerMessage> message_at(std::span<const std::string_view> lines);
extern const BuildSupport build_support;

}  // namespace judge::go
