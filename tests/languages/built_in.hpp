#pragma once

#include <algorithm>

#include "config/load.hpp"

inline const std::vector<judge::Language>& built_in_languages() {
  static const judge::Course course = judge::load_course({}, "");
  return course.languages;
}

inline const judge::Language& built_in_language(std::string_view id) {
  return *std::ranges::find(built_in_languages(), id, &judge::Language::id);
}
