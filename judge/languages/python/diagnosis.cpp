#include "languages/python/parts.hpp"

namespace judge::python {

const DiagnosisSupport* diagnosis() { return nullptr; }

}  // namespace judge::python
