#pragma once

namespace clever_students {

constexpr int max_queries = 20;
constexpr int max_question = 499;
constexpr int max_number = 29999;

}  // namespace clever_students
