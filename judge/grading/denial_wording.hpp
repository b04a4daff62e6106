#pragma once

#include "model/message.hpp"

// What the sandbox denies, and what one isolation cannot safely allow though another can.

namespace judge::cause {

constexpr std::string_view attempt_at_process = "start another process";

constexpr std::string_view use_namespaces =
    "Grade on a machine that allows --isolation namespaces; `judge doctor` says how to enable that.";

constexpr Wording no_private_tmp{
    "no-private-tmp", "it tried to write to /tmp, but this machine's sandbox lets it use only $TMPDIR",
    use_namespaces};
constexpr Wording no_own_proc{
    "no-own-proc",
    "in this machine's sandbox, AddressSanitizer does not work in a program that another one started",
    use_namespaces};

}  // namespace judge::cause
