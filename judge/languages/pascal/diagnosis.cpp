#include "languages/pascal/parts.hpp"

namespace judge::pascal {

const DiagnosisSupport* diagnosis() { return nullptr; }

}  // namespace judge::pascal
