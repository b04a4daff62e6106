#pragma once

#include "intake/choice.hpp"

namespace judge {

/// The chosen sources, and the hand-in's other files for the problem. Their names are relative to the folder
/// that they all share, so that an extra outer folder changes nothing.
Program assemble_program(Bundle& bundle, const std::vector<HandedSource>& sources, const Choice& choice,
                         std::size_t problem, const ProblemNames& problems);

/// The entries as a program's files, named from `root` and sorted.
std::vector<SourceFile> files_below(std::string_view root, std::vector<const Entry*> entries);

}  // namespace judge
