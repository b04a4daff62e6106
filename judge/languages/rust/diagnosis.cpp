#include "languages/rust/parts.hpp"

namespace judge::rust {

const DiagnosisSupport* diagnosis() { return nullptr; }

}  // namespace judge::rust
