#include "grading/denials.hpp"

#include <fmt/format.h>

#include <vector>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grading/failure_signs.hpp"
#include "grading/wording.hpp"

namespace judge {
namespace {

/// The sandbox does not see what Python, Node and Go open for reading, but their errors name the path.
std::string path_in_error(std::string_view errors) {
  for (const auto line : split_lines(errors)) {
    const std::string lower = to_lower(line);
    if (!has_text(lower, "no such file") && !has_text(lower, "permission denied")) continue;
    for (const auto& [before, after] : {std::pair<std::string_view, char>{" '/", '\''}, {": open /", ':'}}) {
      const auto start = line.find(before);
      if (start == std::string_view::npos) continue;
      const auto rest = line.substr(start + before.size() - 1);
      return std::string(rest.substr(0, rest.find(after)));
    }
  }
  return "";
}

}  // namespace

Message denials_of(const RunResult& run, const Language& language) {
  const FailureSigns& signs = failure_signs_of(*language.support);
  std::vector<std::string> attempts;
  if (run.denied.process) attempts.emplace_back("start another process");
  if (run.denied.network && has_text(run.errors, signs.network_use)) {
    attempts.emplace_back("use the network");
  }
  if (run.denied.shared_memory) attempts.emplace_back("map shared memory");
  std::string path = run.denied.path.data();
  if (path.empty() && !run.succeeded() && signs.names_denied_paths) path = path_in_error(run.errors);
  if (!path.empty()) {
    attempts.push_back(fmt::format("use {}, outside its working folder", escape_line(shorten(path, 120))));
  }
  return attempts.empty() ? Message() : Message(cause::denied, {{"attempts", join(attempts, " and to ")}});
}

}  // namespace judge
