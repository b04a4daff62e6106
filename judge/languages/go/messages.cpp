#include "languages/go/parts.hpp"

namespace judge::go {

const MessageSyntax* messages() { return nullptr; }

}  // namespace judge::go
