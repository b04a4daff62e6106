#include "languages/javascript/parts.hpp"

namespace judge::javascript {

const Syntax* syntax() { return nullptr; }

}  // namespace judge::javascript
