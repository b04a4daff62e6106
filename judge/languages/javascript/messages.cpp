#include "languages/javascript/parts.hpp"

namespace judge::javascript {

const MessageSyntax* messages() { return nullptr; }

}  // namespace judge::javascript
