#include "languages/native/addresses.hpp"

#include <fmt/ranges.h>

#include "base/match.hpp"
#include "base/text.hpp"
#include "grading/run_failure.hpp"

namespace judge::native {
namespace {

/// Each tool pads an address in its own way.
std::string unpadded(std::string_view address) {
  return fmt::format("0x{}", address.substr(std::min(address.find_first_not_of("0x"), address.size())));
}

auto frame_in(std::string_view line) {
  return line.starts_with("frame ") ? match(line, "frame {} at {} address {}") : std::nullopt;
}

}  // namespace

PlacesByAddress places_of(const std::set<std::string_view>& addresses, const Executable& executable,
                          Runner& tools) {
  if (addresses.empty()) return {};
  RunRequest request = executable.request(1 * GiB);
  request.arguments = {"/usr/bin/env", "addr2line", "-a", "-i", "-e", executable.command.front()};
  request.input = fmt::format("{}\n", fmt::join(addresses, "\n"));
  request.limits.cpu = request.limits.wall = 5s;
  request.permissions = tool_permissions;
  const RunResult run = tools.run(request);
  if (!run.succeeded()) throw JudgeError("addr2line " + describe_tool_failure(run, request.limits));
  PlacesByAddress places;
  std::string address;
  for (const auto line : split_lines(run.output.view())) {
    if (line.starts_with("0x")) {
      address = unpadded(line);
    } else if (const auto place = parse_place(line.substr(0, line.rfind(" (discriminator")))) {
      places[address].push_back(*place);
    }
  }
  return places;
}

std::string with_frames_placed(std::string_view report, const Executable& executable, Runner& tools) {
  std::set<std::string_view> addresses;
  bool has_places = false;
  for (const auto line : split_lines(report)) {
    const auto frame = frame_in(line);
    if (!frame) continue;
    addresses.insert(frame->back());
    has_places = has_places || parse_place((*frame)[1]).has_value();
  }
  PlacesByAddress places = has_places ? PlacesByAddress() : places_of(addresses, executable, tools);
  std::string text;
  for (const auto line : split_lines(report)) {
    const auto frame = frame_in(line);
    if (!frame) {
      text.append(line).push_back('\n');
      continue;
    }
    const auto& found = places[unpadded(frame->back())];
    const std::string place =
        found.empty() ? std::string((*frame)[1]) : fmt::format("{}:{}", found.back().path, found.back().line);
    text += fmt::format("frame {} at {}\n", frame->front(), place);
  }
  return text;
}

}  // namespace judge::native
