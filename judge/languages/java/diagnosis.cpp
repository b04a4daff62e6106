#include "languages/java/parts.hpp"

namespace judge::java {

const DiagnosisSupport* diagnosis() { return nullptr; }

}  // namespace judge::java
