#pragma once

#include "model/message.hpp"

// Notes on how a program was put together from the files of a hand-in.

namespace judge::assembly_note {

constexpr Wording name_restored{"name-restored", "The name of {file} was restored to {name}."};
constexpr Wording main_not_used{"main-not-used",
                                "The problem provides main, so the one in {file} was not used."};
constexpr Wording reference_corrected{
    "reference-corrected",
    "{file} asks for {asked}, which was taken to mean {meant}: letter case and folders matter here."};
constexpr Wording data_too_large{"data-file-too-large",
                                 "The program cannot open {file}, which is larger than {limit}.",
                                 "Run the program by hand, and mark it."};
constexpr Wording withheld_from_run{
    "withheld-from-run",
    "The code names {file}, but a run gets no file that is hidden, compiled, packed or too large.",
    "Run the program by hand, and mark it."};
constexpr Wording withheld_from_build{"withheld-from-build",
                                      "The build was not given {file}, which is compiled or too large.",
                                      "Build the project by hand, and mark it."};
constexpr Wording other_build_file{"other-build-file", "{file} was built, and not {other}.",
                                   "If {other} is the work, leave {file} out with --ignore."};

}  // namespace judge::assembly_note
