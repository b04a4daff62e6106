#include "sandbox/grants.hpp"

#include <algorithm>
#include <set>

namespace judge {
namespace {

/// Returns the real path, and adds each link that it passes to `links`.
fs::path follow(const fs::path& path, std::set<fs::path>& links, int depth = 0) {
  constexpr int longest_chain = 40;
  fs::path real = "/";
  for (const auto& part : path.relative_path()) {
    if (part.empty() || part == ".") continue;
    real = part == ".." ? real.parent_path() : real / part;
    std::error_code not_a_link;
    const fs::path target = fs::read_symlink(real, not_a_link);
    if (not_a_link || depth == longest_chain) continue;
    links.insert(real);
    real = follow(real.parent_path() / target, links, depth + 1);
  }
  return real;
}

void grant_around(const fs::path& path, const std::vector<fs::path>& secrets, std::set<fs::path>& granted) {
  if (std::find(secrets.begin(), secrets.end(), path) != secrets.end()) return;
  const auto lies_inside = [&](const fs::path& secret) { return is_within(secret, path); };
  if (std::none_of(secrets.begin(), secrets.end(), lies_inside)) {
    granted.insert(path);
    return;
  }
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(path, error)) grant_around(entry.path(), secrets, granted);
}

}  // namespace

const std::vector<fs::path>& system_paths() {
  static const std::vector<fs::path> paths{
      "/bin",
      "/lib",
      "/lib64",
      "/usr/bin",
      "/usr/include",
      "/usr/lib",
      "/usr/lib64",
      "/usr/libexec",
      "/usr/local/include",
      "/usr/local/lib",
      "/usr/share",
      "/etc/alternatives",
      "/etc/fonts",
      "/etc/ld.so.cache",
      "/etc/magic",
      "/etc/mime.types",
      "/sys/devices/system/cpu/online",
  };
  return paths;
}

std::vector<std::string> resolve_grants(const std::vector<fs::path>& wanted,
                                        const std::vector<fs::path>& secrets) {
  // The Debian package keeps the bundled problems there, with their answers and references.
  std::vector<fs::path> real_secrets;
  if (const fs::path bundled = "/usr/share/judge"; fs::exists(bundled)) real_secrets.push_back(bundled);
  for (const auto& secret : secrets) {
    std::error_code error;
    real_secrets.push_back(fs::weakly_canonical(fs::absolute(secret, error), error));
  }
  std::set<fs::path> granted;
  for (const auto& path : wanted) {
    std::error_code error;
    if (fs::exists(path, error)) grant_around(follow(path, granted), real_secrets, granted);
  }
  std::vector<std::string> outermost;
  for (const auto& path : granted) {
    if (outermost.empty() || !is_within(path, outermost.back())) outermost.push_back(path);
  }
  return outermost;
}

}  // namespace judge
