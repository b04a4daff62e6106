#pragma once

#include "source/notebook.hpp"

namespace judge::python {

extern const NotebookSupport notebook_support;

}  // namespace judge::python
