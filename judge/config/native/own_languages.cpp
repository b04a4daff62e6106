#include <yaml-cpp/yaml.h>

#include "config/native/problem.hpp"

namespace judge {
namespace {

YAML::Node copy_of(const Yaml& value) {
  if (!value.is_list() && !value.is_map()) return YAML::Node(value.text());
  YAML::Node copy(value.is_list() ? YAML::NodeType::Sequence : YAML::NodeType::Map);
  if (value.is_list()) {
    for (const Yaml& item : value.items()) copy.push_back(copy_of(item));
  } else {
    for (const auto& [key, item] : value.entries()) copy[key.text()] = copy_of(item);
  }
  return copy;
}

}  // namespace

std::shared_ptr<const OwnLanguages> read_own_languages(const Yaml& root, Course course) {
  YAML::Node settings;
  for (const char* key : {"languages", "only_languages"}) {
    if (const auto value = root.find(key)) settings[key] = copy_of(*value);
  }
  if (!settings.IsMap()) return nullptr;
  // Hand-ins are sorted into problems by the course's languages and their extensions.
  if (const auto table = root.find("languages")) {
    for (const auto& [id, row] : table->entries()) {
      id.require_among(id.text(), language_ids(course), "only course.yaml can add the language");
      for (const char* key : {"extensions", "headers"}) {
        if (row.find(key)) {
          row.at(key).fail(in_quotes(key) + " holds for a whole course; move it to course.yaml");
        }
      }
    }
  }
  change_languages(root, course);
  return std::make_shared<const OwnLanguages>(
      OwnLanguages{std::move(course.languages), YAML::Dump(settings)});
}

}  // namespace judge
