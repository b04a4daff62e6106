#include "languages/javascript/parts.hpp"

namespace judge::javascript {

const DiagnosisSupport* diagnosis() { return nullptr; }

}  // namespace judge::javascript
