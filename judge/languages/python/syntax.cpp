#include "languages/python/parts.hpp"

namespace judge::python {

const Syntax* syntax() { return nullptr; }

}  // namespace judge::python
