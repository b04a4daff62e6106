#include "report/json/page_marks.hpp"

#include <nlohmann/json.hpp>

#include "report/json/results.hpp"

namespace judge {

void add_marks_to_page(nlohmann::json& page, const ClassResult& result) {
  for (std::size_t i = 0; i < result.students.size(); ++i) {
    const StudentResult& student = result.students[i];
    auto& entry = page["students"][i];
    entry["excused"] = student.excused;
    entry["unsettled"] = student.unsettled_marks;
  }
  auto& history = page["history"] = nlohmann::json::array();
  for (const auto& edit : result.mark_history) {
    if (!edit.is_passive || !edit.replaces.empty()) history.push_back(nlohmann::json::parse(edit_json(edit)));
  }
}

}  // namespace judge
