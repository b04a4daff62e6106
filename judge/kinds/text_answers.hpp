#pragma once

#include "grading/aspect.hpp"
#include "kinds/kinds.hpp"

// What the kinds that compare a text have in common.

namespace judge {

/// Under `compare: regex`, refuses an answer that is not a pattern.
void check_pattern(const Step& step, const StoredData& answer, const Yaml& where);

/// The answer that a text of the reference's stands for: itself or, under `compare: regex`, a pattern for it.
Blob answer_like(const Step& step, const Blob& text);

/// Adds a file to a kit, such that it is read back byte for byte. Returns its path.
std::string pack_text(KitEntry& entry, const std::string& suffix, const Blob& text);

/// Refuses a key whose answer the reference would have to supply in a talk with an interactor.
void refuse_if_interactive(const Step& step, const Yaml& value);

/// Adds an expectation of standard error.
void expect_errors(Step& step, std::optional<StoredData> answer);

/// Adds an expectation of the exit code, in the words of the key `exit`.
void expect_exit(Step& step, std::string_view words, const Yaml& where);

/// Lets any output pass.
void ignore_output(Step& step);

}  // namespace judge
