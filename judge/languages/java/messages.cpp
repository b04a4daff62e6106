#include "languages/java/parts.hpp"

namespace judge::java {

const MessageSyntax* messages() { return nullptr; }

}  // namespace judge::java
