#include "intake/source_files.hpp"

#include <set>
#include <thread>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/units.hpp"
#include "intake/problem_names.hpp"
#include "source/file_names.hpp"

namespace judge {

std::optional<std::string> problem_named_by(const std::vector<fs::path>& sources,
                                            const std::vector<ProblemName>& problems) {
  const ProblemNames names({.problems = problems});
  for (const bool by_folder : {false, true}) {
    std::set<std::string> named;
    for (const auto& source : sources) {
      const fs::path path = by_folder ? tidy_path(source).parent_path() : tidy_path(source);
      std::error_code ignored;
      const std::string name = by_folder || fs::is_directory(path, ignored) ? path.filename() : path.stem();
      auto index = names.exactly(name);
      if (!index) index = names.within(name);
      if (index) named.insert(names.id(*index));
    }
    if (named.size() == 1) return *named.begin();
    if (named.size() > 1) break;
  }
  return std::nullopt;
}

std::string saved_state_of(const Program& submission, const std::vector<fs::path>& others) {
  Hasher hasher;
  const auto add_time = [&](const fs::path& file) {
    std::error_code ignored;
    hasher.add(fs::last_write_time(file, ignored).time_since_epoch().count());
  };
  for (const auto& file : submission.files) add_time(file.origin);
  for (const auto& file : submission.other_files) {
    if (is_project_file(file.name)) add_time(file.origin);
  }
  std::ranges::for_each(others, add_time);
  // Other files, such as a log of this very run, may change all the time.
  return hasher.add(Program{.files = submission.files, .entry = submission.entry}.digest()).digest();
}

// Polling, unlike inotify, also sees saves on network drives, in container mounts and on Windows drives
// under WSL, and does not care whether an editor writes in place or renames.
void wait_for_change(const std::string& before, const std::function<std::string()>& state,
                     const std::function<void(const std::string&)>& warn) {
  constexpr Duration interval = 100ms;
  constexpr int failures_until_warning = 20;
  std::optional<std::string> previous;
  for (int failures = 0;;) {
    std::this_thread::sleep_for(interval);
    try {
      const std::string current = state();
      if (current != before && current == previous) return;
      previous = current;
      failures = 0;
    } catch (const InputError& error) {
      previous.reset();
      if (++failures == failures_until_warning) warn(error.what());
    }
  }
}

}  // namespace judge
