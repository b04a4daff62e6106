#include "languages/rust/parts.hpp"

namespace judge::rust {

const Syntax* syntax() { return nullptr; }

}  // namespace judge::rust
