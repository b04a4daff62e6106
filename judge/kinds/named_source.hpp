#pragma once

#include <map>
#include <string>

#include "kinds/bindings.hpp"

namespace judge {

/// One source of a program, with the code in its literals' placeholders laid open. No line moves.
struct NamedSource {
  NamedSource(std::string file_name, std::string_view source, const LanguageSupport& support);
  NamedSource(const NamedSource&) = delete;
  NamedSource& operator=(const NamedSource&) = delete;
  ~NamedSource() = default;

  /// The bindings of a name, in the order of the source.
  const std::vector<const Binding*>& named(std::string_view word) const;

  std::string name;
  std::string text;
  Outline code;
  Bindings bindings;

 private:
  std::map<std::string, std::vector<const Binding*>> by_name_;
};

}  // namespace judge
