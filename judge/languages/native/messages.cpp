#include "languages/native/parts.hpp"

namespace judge::native {

const MessageSyntax* c_messages() { return nullptr; }
const MessageSyntax* cpp_messages() { return nullptr; }

}  // namespace judge::native
