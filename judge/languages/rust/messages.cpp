#include "languages/rust/parts.hpp"

namespace judge::rust {

const MessageSyntax* messages() { return nullptr; }

}  // namespace judge::rust
