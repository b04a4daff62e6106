#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/result.hpp"
#include "report/text/style.hpp"
#include "report/view.hpp"

// Terminal text that explains a failure. The text is indented by two, has its control characters escaped, and
// ends in a newline.

namespace judge {

/// What the test asks, the input, both outputs with their first difference marked, and standard error.
std::string evidence_text(const Evidence& evidence, const Style& style, const EvidenceLayout& layout = {});

/// Each finding with its place and its line of code. Empty if there is none.
std::string findings_text(const std::vector<Finding>& findings, const Style& style);

/// Wraps a message. It may quote the submission, so anything that a CI runner would obey is escaped.
std::string message_text(std::string_view message, const Style& style);

/// An excerpt that holds all of a text.
Excerpt whole_excerpt(std::string_view text);

}  // namespace judge
