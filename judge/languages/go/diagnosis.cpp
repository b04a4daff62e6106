#include "languages/go/parts.hpp"

namespace judge::go {

const DiagnosisSupport* diagnosis() { return nullptr; }

}  // namespace judge::go
