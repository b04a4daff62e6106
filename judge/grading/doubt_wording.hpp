#pragma once

#include "model/message.hpp"

// The doubts of grading that hold a score. A student may read the sentence, and the remedy is for staff.

namespace judge::doubt {

constexpr Wording unknown_encoding{
    "unknown-encoding",
    "line {line} of {file} is not UTF-8, which may be why it failed; save the file as UTF-8",
    "State the file's encoding with --encoding, such as windows-1252 or gbk, or accept the score in "
    "marks.csv."};
constexpr Wording unreadable_data{
    "unknown-data-encoding", "the data file {file} is not UTF-8, which may be why it failed",
    "Save the hand-in's copy as UTF-8 and grade again, or accept the score in marks.csv."};
constexpr Wording unreadable_test{
    "unknown-test-encoding", "the test's own text is not UTF-8, which may be why it failed", "See {error}."};
constexpr Wording unreadable_hidden_test{
    "unknown-test-encoding", "a hidden test's own text is not UTF-8, which may be why it failed",
    "Run `judge verify`, which names the file. Save it as UTF-8, or state its encoding with --encoding."};
constexpr Wording tool_too_old{
    "tool-too-old", "the program seems to need a newer compiler or build tool than this machine has",
    "Grade it again with the version that the compiler's output asks for, or accept the score in marks.csv."};
constexpr Wording denied{
    "denied-by-sandbox",
    "the program tried something that the sandbox denies, so it may work on another machine",
    "Read the failed test's message. If the work deserves more, override its score in marks.csv; "
    "if not, accept it."};
constexpr Wording printed_trace{
    "trace-or-crash",
    "the program may have handled an error and printed its trace, which looks just like a crash",
    "Read how the code handles that error. If it ends by choice, override its score in marks.csv; if not, "
    "accept it."};
constexpr Wording wrong_start{
    "start-guessed", "{file} may be the wrong file to start, and {rival} the right one",
    "To start that file, name it, as in --assign {assignment}. If this one is the work, accept the score in "
    "marks.csv."};
constexpr std::string_view provide_library =
    "If the course allows that library, install it or list it under 'libraries', and grade again. If not, "
    "accept the score in marks.csv.";
constexpr Wording unused_library{"library-not-used",
                                 "the program may need {library}, but a hand-in's own libraries are not used",
                                 provide_library};
constexpr Wording not_downloaded{
    "library-not-downloaded",
    "the project asks for a library to be downloaded, and nothing is downloaded here", provide_library};
constexpr Wording unused_build_file{
    "build-file-not-used", "the program may need a step or a flag of {file}, which this problem does not use",
    "Build it by hand and mark it, or accept the score in marks.csv."};
constexpr Wording file_not_found{"file-not-found",
                                 "the program did not find {file}, although there is a file of that name",
                                 "Run the program by hand, and mark it."};
constexpr Wording in_hidden_test{
    "doubt-in-hidden-test", "a hidden test failed in a way that may not be the program's fault",
    "Grade it with --reveal to see why, and then accept or override the score in marks.csv."};

}  // namespace judge::doubt
