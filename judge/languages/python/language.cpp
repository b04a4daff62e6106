#include "languages/python/assets.hpp"
#include "languages/python/parts.hpp"

namespace judge::python {

const RegisteredLanguage language({
    .family = "python",
    .rank = 30,
    .rows = python_asset("python.yaml"),
    .syntax = syntax(),
    .messages = messages(),
    .diagnosis = diagnosis(),
});

}  // namespace judge::python
