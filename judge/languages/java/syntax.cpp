#include "languages/java/parts.hpp"

namespace judge::java {

const Syntax* syntax() { return nullptr; }

}  // namespace judge::java
