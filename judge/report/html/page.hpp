#pragma once

#include <string>
#include <string_view>

#include "model/verdict.hpp"

namespace judge {

/// Any bytes as inert text, for an element's content or a quoted attribute.
std::string html_text(std::string_view text);

/// A coloured `WA` that says `wrong answer` under the pointer.
std::string html_badge(Verdict verdict);

/// A whole page, which the browser lets load nothing, and run no script but `script`, a module.
/// `styles` are added to those of every page.
std::string html_document(std::string_view title, std::string_view styles, std::string_view body,
                          std::string_view script = "");

}  // namespace judge
