#include "languages/pascal/parts.hpp"

namespace judge::pascal {

const Syntax* syntax() { return nullptr; }

}  // namespace judge::pascal
