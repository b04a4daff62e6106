#pragma once

#include <string>

#include "model/message.hpp"
#include "source/code_tree.hpp"

// A hand-in may be a whole term's repository, with files of one name in several folders. The student's plain
// command finds those beside the work first, and so must a build.

namespace judge {

struct Home {
  std::string
      file;  ///< The student's file that starts, that the tests import, or that fits the problem best.
  std::string folder;  ///< Where the student would run the plain command. With its final `/`, or empty.
  Message doubt;       ///< Set if another folder may as well hold the work.
};

/// Also takes out the unused modules at the top that would hide their namesakes beside the work. `base` is
/// the folder that was taken off the names of the members and of `entry`.
Home settle_home(std::vector<Member>& members, std::string_view entry, std::string_view problem,
                 const Program& program, std::string_view base);

}  // namespace judge
