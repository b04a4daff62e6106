#pragma once

#include "source/outline.hpp"  // TRANSITIONAL: include this instead.
