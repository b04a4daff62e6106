#include "languages/native/parts.hpp"

namespace judge::native {

const Syntax* c_syntax() { return nullptr; }
const Syntax* cpp_syntax() { return nullptr; }

}  // namespace judge::native
