#include "languages/go/parts.hpp"

namespace judge::go {

const Syntax* syntax() { return nullptr; }

}  // namespace judge::go
