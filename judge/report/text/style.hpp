#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "model/verdict.hpp"

namespace judge {

/// How terminal text looks. Each function returns its text unchanged without colour.
struct Style {
  bool colour = false;
  std::size_t width = 80;

  std::string bold(std::string_view text) const { return paint("1", text); }
  std::string dim(std::string_view text) const { return paint("2", text); }
  std::string red(std::string_view text) const { return paint("31", text); }
  std::string green(std::string_view text) const { return paint("32", text); }
  std::string yellow(std::string_view text) const { return paint("33", text); }
  std::string highlight(std::string_view text) const { return paint("1;7;31", text); }
  std::string by_verdict(Verdict verdict, std::string_view text) const;

 private:
  std::string paint(std::string_view code, std::string_view text) const;
};

/// Fills up to `width` terminal columns with spaces. Pad first and colour afterwards.
std::string pad_right(std::string_view text, std::size_t width);
std::string pad_left(std::string_view text, std::size_t width);

/// Breaks text between words into lines of at most `width` columns, each led by `indent` and ended by `\n`.
std::string wrap(std::string_view text, std::size_t width, std::string_view indent = "");

}  // namespace judge
