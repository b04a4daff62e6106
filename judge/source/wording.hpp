#pragma once

#include "model/message.hpp"

// Why one file starts a program and not another, or why none can be chosen.

namespace judge::why {

// Each of these follows "A was graded, and not B, because".
constexpr Wording assigned{"assigned", "it was assigned"};
constexpr Wording accepted_language{"accepted-language", "the course accepts the former's language"};
constexpr Wording not_a_test{"not-a-test", "the former is not a test"};
constexpr Wording not_used{"not-used", "no other file uses the former"};
constexpr Wording not_a_backup{"not-a-backup", "the former is not named like a backup or a test"};
constexpr Wording not_a_sample{"not-a-sample", "the former is not an IDE's sample"};
constexpr Wording by_name{"by-name", "of its name"};
constexpr Wording by_folder{"by-folder", "of its folder"};
constexpr Wording reads_input{"reads-input", "the former reads input"};
constexpr Wording has_entry{"has-entry-point", "the former has an entry point"};
constexpr Wording named_by_project{"named-by-project", "the project's files name the former"};

constexpr Wording two_languages{"two-languages", "the files are in both {one} and {other}; hand in one"};
constexpr Wording no_clear_start{"no-clear-start",
                                 "cannot tell which file to start: {files}; name the right one main"};

}  // namespace judge::why
