#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/language.hpp"
#include "model/program.hpp"

// From the bytes of a source file to its text.

namespace judge {

/// UTF-8 with LF line ends. A file keeps its bytes if its encoding is unknown, or if it declares one of its
/// own in a `coding:` line.
std::string decode_source(std::string_view bytes);

/// Whether a file starts with `#!`, once what editors add to it is gone.
bool has_shebang(std::string_view bytes);

/// What a compiler or an interpreter is given. If the encoding is unknown, all that is not ASCII in a comment
/// becomes `_`, since several languages refuse such bytes even there. The code keeps its bytes, so that the
/// tool treats them as it would without the judge.
std::string text_to_compile(const SourceFile& file, const std::vector<Language>& languages);

/// The first line of a source whose encoding is unknown outside its comments; 0 if there is none.
int line_of_unknown_encoding(const SourceFile& file, const std::vector<Language>& languages);

/// Throws InputError for a source of staff's whose encoding is unknown. Data files may hold any bytes.
void require_known_encoding(const std::vector<SourceFile>& files, const std::vector<Language>& languages);

}  // namespace judge
