#include "intake/lms.hpp"

#include <algorithm>

namespace judge {
namespace {

/// A function holds the list, so that it exists before any file's registration runs.
std::vector<const Lms*>& lms_registry() {
  static std::vector<const Lms*> registry;
  return registry;
}

}  // namespace

void register_lms(const Lms& lms) {
  lms_registry().push_back(&lms);
  std::ranges::sort(lms_registry(), {},
                    [](const Lms* one) { return std::pair(one->detection_order, one->name); });
}

const std::vector<const Lms*>& known_lmss() { return lms_registry(); }

const Lms& lms_named(std::string_view name) {
  static const Lms none{LmsFacts()};
  const auto found = std::ranges::find(known_lmss(), name, &Lms::name);
  return found == known_lmss().end() ? none : **found;
}

std::vector<std::string> lms_names(const std::function<bool(const Lms&)>& has) {
  std::vector<std::string> names;
  for (const Lms* lms : known_lmss()) {
    if (has(*lms)) names.emplace_back(lms->name);
  }
  std::ranges::sort(names);
  return names;
}

const Lms* worksheet_lms(std::string_view format) {
  if (lms_named(format).gradebook == Lms::Gradebook::Worksheet) return &lms_named(format);
  const auto first = std::ranges::find(known_lmss(), Lms::Gradebook::Worksheet, &Lms::gradebook);
  return first == known_lmss().end() ? nullptr : *first;
}

}  // namespace judge
