#pragma once

#include <vector>

#include "intake/hand_in_tree.hpp"
#include "source/start.hpp"

namespace judge {

/// Which sources of a hand-in are its program for one problem. The indices are those of the sources.
struct Choice {
  Indices files;                     ///< Empty if there is no program.
  std::optional<std::size_t> start;  ///< Absent if the problem's driver starts it, or nothing can.
  std::size_t lead = 0;              ///< The start, or else the file that stands for the program.
  Indices rivals;                    ///< Other files that could start a program for this problem.
  Message reason;                    ///< Why `start` was preferred to them.
  Rivalry rivalry = Rivalry::None;   ///< That of `likeliest_rival`.
  std::size_t likeliest_rival = 0;
  Indices undecided;            ///< If not empty, these are equally good, and `files` holds them all.
  Indices copies;               ///< Of the whole program, under other names.
  Indices tests;                ///< The student's own, and what they alone use.
  Indices replaced;             ///< By provided files.
  std::vector<Message> mended;  ///< A note on each thing that the build will put right.
};

/// `project_files` is the text of the hand-in's Makefile, package.json and the like. With `is_called`, tests
/// call any function of the student's, so no source is left out just because nothing uses it.
Choice choose_program(const std::vector<HandedSource>& sources, std::size_t problem,
                      const ProvidedSources& provided, const std::vector<Language>& languages,
                      std::string_view project_files, bool is_called);

}  // namespace judge
