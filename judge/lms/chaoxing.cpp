// Chaoxing: a download with one archive for each student.

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "intake/entry_names.hpp"
#include "intake/lms.hpp"

namespace judge::chaoxing {
namespace {

/// `<student number>-<name>`, as the name of an archive. A number may hold letters, so the signs are its
/// digits and a name that is not ASCII.
bool is_chaoxing_bundle(const std::string& key, const Bundle& bundle) {
  const std::size_t dash = key.find('-');
  if (dash == std::string::npos || bundle.entries.size() != 1) return false;
  const std::string id = key.substr(0, dash);
  return archive_stem(bundle.entries.front().name) == key && std::ranges::count_if(id, is_digit) >= 4 &&
         is_ascii(id) && (!is_ascii(key.substr(dash)) || has_escaped_bytes(key.substr(dash)));
}

bool looks_like_chaoxing(const Layout& folders) {
  std::set<std::string> ids;
  for (const auto& [key, bundle] : folders.bundles) {
    if (is_chaoxing_bundle(key, bundle)) ids.insert(key.substr(0, key.find('-')));
  }
  return 2 * ids.size() > folders.bundles.size();
}

struct Chaoxing : Lms {
  Chaoxing() : Lms({.name = "chaoxing", .title = "Chaoxing", .download = Download::Folders}) {}

  bool name_students(Layout& folders, bool is_stated) const override {
    if (!is_stated && !looks_like_chaoxing(folders)) return false;
    for (auto& [key, bundle] : folders.bundles) {
      const std::size_t dash = key.find('-');
      if (dash == 0 || dash == std::string::npos) continue;
      bundle.hand_in.id = trim(key.substr(0, dash));
      bundle.hand_in.name = trim(key.substr(dash + 1));
      bundle.hand_in.other_ids.push_back(key);
    }
    return true;
  }
};

const LmsRegistration<Chaoxing> registration;

}  // namespace
}  // namespace judge::chaoxing
