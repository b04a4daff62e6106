#pragma once

#include <string>
#include <vector>

#include "model/class_result.hpp"

// What every renderer shows of one test: what it asked, its data, and what the program did.

namespace judge {

/// Which parts of a test's evidence are shown, and under which titles.
struct EvidenceLayout {
  std::size_t most_lines = 8;   ///< How much of each part a terminal shows.
  bool has_expected = true;     ///< False if there is no answer to show, as in an interactive test.
  bool is_interactive = false;  ///< The program's output went to the interactor, and was not kept.
  std::string_view expected_title = "Expected";
  std::string_view output_title = "Your output";  ///< Empty if nothing has run.
};

/// Works the layout out from the evidence alone. A wrong answer with no marked difference was judged by a
/// checker, so other answers may be right too. A test with no answer at all was interactive.
EvidenceLayout layout_of(const Evidence& evidence, Verdict verdict, std::string_view output_title);

struct EvidencePane {
  std::string title;
  Excerpt excerpt;
};

/// The standard error to show below the panes. Empty if it is blank, or is in a pane already.
std::string_view errors_below(const Evidence& evidence);

/// The input, the expected output and the program's output, as far as the layout shows them.
std::vector<EvidencePane> panes_of(const Evidence& evidence, const EvidenceLayout& layout);

/// The arguments, and then what the test asks, except what a pane shows with its first difference.
std::vector<Asked> asked_of(const Evidence& evidence);
std::vector<Asked> asked_of(const TestPreview& preview);

/// Whether the text can stand beside its label. Any other needs a listing.
bool is_one_line(const Asked& asked);

}  // namespace judge
