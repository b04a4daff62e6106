#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "diagnosis/sources.hpp"

namespace judge {

struct OwnMessage {
  bool is_error = true;
  CodePlace place;   ///< The student's own where the compiler names one, with its column in bytes.
  std::string text;  ///< With plain quotes.
  std::string gist;  ///< The same, or GCC's words for a message of clang's. Hints are chosen by it.
};

/// The errors, warnings and notes of GCC, Clang, the linker, javac, Python, rustc, Go, Free Pascal and Node.
std::vector<OwnMessage> own_messages(std::string_view output, const StudentCode& code);

}  // namespace judge
