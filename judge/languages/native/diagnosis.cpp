#include "languages/native/parts.hpp"

namespace judge::native {

const DiagnosisSupport* c_diagnosis() { return nullptr; }
const DiagnosisSupport* cpp_diagnosis() { return nullptr; }

}  // namespace judge::native
