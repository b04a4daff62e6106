#include "languages/pascal/parts.hpp"

namespace judge::pascal {

const MessageSyntax* messages() { return nullptr; }

}  // namespace judge::pascal
