#pragma once

#include "model/message.hpp"

// Why one file starts a program and not another, or why none can be chosen.

namespace judge::why {

// Each of these follows "A was graded, and not B, because".
constexpr Wording assigned{"assigned", "it was assigned"};
constexpr Wording accepted_language{"accepted-language", "the course accepts the former's language"};
constexpr Wording not_aside{"not-aside", "the former is not a test, a backup or an IDE's sample"};
constexpr Wording not_used{"not-used", "no other file uses the former"};
constexpr Wording by_name{"by-name", "of its name"};
constexpr Wording by_project_file{"by-project-file", "the project file starts the former"};
constexpr Wording reads_input{"reads-input", "the former reads input"};

constexpr Wording two_languages{"two-languages", "the files are in both {one} and {other}; hand in one"};
constexpr Wording no_clear_start{"no-clear-start",
                                 "cannot tell which file to start: {files}; name the right one main"};

constexpr Wording offered_by_guess{"file-offered-by-guess",
                                   "{file} was taken for {name}, and {other} was not",
                                   "If {other} is the work, leave {file} out with --ignore."};

// Grading reads these among a program's notes, and doubts a failure that they may explain.

/// These two have the values `rival`, `assignment` and `rivalry` if another file could have been the start.
constexpr Wording program_chosen{"program-chosen", "{file} was graded, and not {others}{because}."};
constexpr Wording start_chosen{"start-chosen", "{file} was started, and not {others}{because}."};
constexpr std::string_view possible_rival = "possible";
constexpr std::string_view unlikely_rival = "unlikely";

/// The value `names` has the last part of each path, one a line.
constexpr Wording own_libraries{"own-libraries", "Not used, since libraries come from the course: {files}."};

}  // namespace judge::why
