#pragma once

#include "model/message.hpp"

// What one isolation cannot safely allow, though another can.

namespace judge::cause {

constexpr Wording no_private_tmp{
    "no-private-tmp", "it tried to write to /tmp, but this machine's sandbox lets it use only $TMPDIR",
    "grade on a machine that allows --isolation namespaces; `judge doctor` says how to enable that"};

}  // namespace judge::cause
