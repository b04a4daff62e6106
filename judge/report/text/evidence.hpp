#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "model/result.hpp"
#include "report/text/style.hpp"

// Terminal text that explains a failure. All of it is inert, indented by two, and ends in a newline.

namespace judge {

struct EvidenceLayout {
  std::size_t most_lines = 8;   ///< Of each part.
  bool has_expected = true;     ///< False where no answer exists to show, as in an interactive test.
  bool is_interactive = false;  ///< What the program said went to the interactor, and was not kept.
  std::string_view expected_title = "Expected";
  std::string_view output_title = "Your output";
};

/// The input, both outputs with their first difference marked, and standard error.
std::string evidence_text(const Evidence& evidence, const Style& style, const EvidenceLayout& layout = {});

/// Each finding with its place and its line of code. Empty if there is none.
std::string findings_text(const std::vector<Finding>& findings, const Style& style);

/// A message that may quote the submission, wrapped, and with nothing that a CI runner takes for a command.
std::string message_text(std::string_view message, const Style& style);

/// An excerpt that holds all of a text.
Excerpt whole_excerpt(std::string_view text);

}  // namespace judge
