#include "languages/python/parts.hpp"

namespace judge::python {

const MessageSyntax* messages() { return nullptr; }

}  // namespace judge::python
