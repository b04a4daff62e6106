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
constexpr Wording in_hidden_test{
    "doubt-in-hidden-test", "a hidden test failed in a way that may not be the program's fault",
    "Grade it with --reveal to see why, and then accept or override the score in marks.csv."};

}  // namespace judge::doubt
