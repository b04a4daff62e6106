#pragma once

#include <string>

#include "model/term_result.hpp"
#include "report/text/style.hpp"

namespace judge {

std::string term_text(const TermResult& term, const Style& style);
std::string term_csv(const TermResult& term);
std::string term_json(const TermResult& term);

}  // namespace judge
