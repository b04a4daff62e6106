#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "intake/layout.hpp"

namespace judge {
namespace {

constexpr Bytes largest_metadata = 256 * MiB;

/// The metadata is written by Ruby, which spells the key `name` as `:name`.
YAML::Node ruby_field(const YAML::Node& map, const std::string& key) {
  if (!map.IsMap()) return {};
  if (const YAML::Node symbol = map[":" + key]) return symbol;
  return map[key] ? map[key] : YAML::Node();
}

std::string ruby_text(const YAML::Node& map, const std::string& key) {
  const YAML::Node value = ruby_field(map, key);
  if (!value.IsScalar()) return "";
  if (!value.Tag().ends_with("binary")) return std::string(trim(value.Scalar()));
  // Ruby writes text of unknown encoding in base 64.
  const auto bytes = YAML::DecodeBase64(value.Scalar());
  return std::string(trim(decode_text(std::string(bytes.begin(), bytes.end()))));
}

std::vector<HandIn> submitters_of(const std::string& folder, const YAML::Node& record) {
  std::vector<HandIn> people;
  const YAML::Node submitters = ruby_field(record, "submitters");
  if (!submitters.IsSequence()) return people;
  for (const auto& submitter : submitters) {
    HandIn person{.id = ruby_text(submitter, "sid"), .name = ruby_text(submitter, "name")};
    const std::string email = ruby_text(submitter, "email");
    if (!email.empty()) person.other_ids.push_back(email);
    if (person.id.empty()) person.id = email.empty() ? folder : email;
    person.time = parse_written_time(ruby_text(record, "created_at"));
    people.push_back(std::move(person));
  }
  return people;
}

/// Returns the students of each submission, by the name of its folder.
std::map<std::string, std::vector<HandIn>> read_metadata(const Container& container, Entry& file) {
  if (file.size > largest_metadata) file.refuse("larger than " + format_size(largest_metadata));
  if (file.kind == Entry::Kind::File) container.read({&file});
  if (!file.content) throw InputError(fmt::format("{}: {}", file.path, file.reason));
  std::map<std::string, std::vector<HandIn>> people;
  try {
    for (const auto& document : YAML::LoadAll(decode_text(file.content->view()))) {
      if (!document.IsMap()) continue;
      for (const auto& pair : document) {
        people[pair.first.Scalar()] = submitters_of(pair.first.Scalar(), pair.second);
      }
    }
  } catch (const YAML::Exception& error) {
    throw InputError(file.path, error.mark.line + 1, error.mark.column + 1, error.msg + "; export it again");
  }
  file.pass_over("Gradescope's list of submitters");
  return people;
}

/// Gradescope numbers submissions in the order that they came.
bool came_later(const std::string& folder, const std::string& other) {
  return std::pair(folder.size(), folder) > std::pair(other.size(), other);
}

/// Removes each person from all but their last submission. Returns those who had an earlier one.
std::vector<std::string> keep_last_attempts(std::map<std::string, std::vector<HandIn>>& people) {
  const auto identity = [](const HandIn& person) { return person.id + "\n" + join(person.other_ids, "\n"); };
  std::map<std::string, std::string> last;
  for (const auto& [folder, group] : people) {
    for (const auto& person : group) {
      if (came_later(folder, last[identity(person)])) last[identity(person)] = folder;
    }
  }
  std::vector<std::string> repeaters;
  for (auto& pair : people) {
    std::erase_if(pair.second, [&](const HandIn& person) {
      const bool earlier = last[identity(person)] != pair.first;
      if (earlier) repeaters.push_back(person.id);
      return earlier;
    });
  }
  return repeaters;
}

}  // namespace

Layout gradescope_layout(const Container& container, std::vector<Entry> entries) {
  auto people = read_metadata(container, *std::ranges::find(entries, gradescope_metadata, &Entry::name));
  std::erase_if(people, [](const auto& pair) { return pair.second.empty(); });
  const auto repeaters = keep_last_attempts(people);

  Layout layout{"gradescope"};
  for (const auto& [folder, group] : people) {
    if (group.empty()) continue;
    Bundle& bundle = layout.bundles[folder];
    bundle.hand_in = group.front();
    bundle.partners.assign(group.begin() + 1, group.end());
    bundle.has_earlier_attempts = contains(repeaters, bundle.hand_in.id);
  }
  for (auto& entry : entries) {
    const std::string name = entry.name;
    const std::string folder(split_top(name).first);
    const std::string_view rest = split_top(name).second;
    if (people.contains(folder) && !layout.bundles.contains(folder)) {
      if (entry.kind != Entry::Kind::Folder) entry.pass_over("of an earlier attempt");
    } else if (layout.bundles.contains(folder) || (folder.starts_with("submission_") && !rest.empty())) {
      if (!layout.bundles.contains(folder)) {
        layout.bundles[folder].note(Note::Level::Flag, "Gradescope's list does not say whose this is.");
      }
      layout.give(folder, std::move(entry), rest.empty() ? folder : rest);
      continue;
    }
    layout.strays.push_back(std::move(entry));
  }
  return layout;
}

}  // namespace judge
