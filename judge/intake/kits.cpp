#include "intake/kits.hpp"

#include <yaml-cpp/yaml.h>

#include <map>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "model/kit_files.hpp"

namespace judge {
namespace {

/// Entries by their paths.
using EntryIndex = std::map<std::string, Entry*, std::less<>>;

/// Reads copies, so that the entries themselves are still read under their hand-in's limits.
void read_copies(const Container& container, const std::vector<const Entry*>& entries,
                 const std::function<void(const Entry&, const std::string& text)>& look) {
  std::vector<Entry> copies;
  for (const Entry* entry : entries) {
    if (entry->size <= largest_submission) copies.push_back(*entry);
  }
  if (copies.empty()) return;
  std::vector<Entry*> wanted;
  wanted.reserve(copies.size());
  for (Entry& copy : copies) wanted.push_back(&copy);
  container.read(std::move(wanted), [&](Entry& copy) {
    if (copy.content) look(copy, normalize_text(std::exchange(copy.content, std::nullopt)->view()));
  });
}

/// The files that a kit's record lists. If it is damaged, all in its folder are taken for the kit's.
std::vector<std::string> recorded_paths(const Entry& record, const std::string& text,
                                        const EntryIndex& index) {
  const std::string folder(folder_part(record.path));
  std::vector<std::string> paths{record.path};
  try {
    for (const auto& name : YAML::Load(text)["files"].as<std::vector<std::string>>()) {
      paths.push_back(folder + name);
    }
  } catch (const YAML::Exception&) {
    for (auto inner = index.lower_bound(folder); inner != index.end() && inner->first.starts_with(folder);
         ++inner) {
      paths.push_back(inner->first);
    }
  }
  return paths;
}

/// The course's own copy of a kit's file, if that is one of the problem's attachments.
std::optional<fs::path> original_attachment(std::string_view path, std::string_view kit_problem,
                                            const IntakeOptions& options) {
  if (!path.substr(kit_problem.size()).starts_with("attachments/")) return std::nullopt;
  const fs::path original = options.problems_folder / path.substr(folder_above(kit_problem).size());
  std::error_code error;
  return fs::is_regular_file(original, error) ? std::optional(original) : std::nullopt;
}

void pass_over_debug_folders(const std::vector<Entry*>& entries) {
  for (const Entry* mark : entries) {
    if (base_name(mark->path) != debug_mark_name) continue;
    const std::string_view folder = folder_part(mark->path);
    for (Entry* entry : entries) {
      if (entry->kind != Entry::Kind::Folder && entry->path.starts_with(folder)) entry->pass_over();
    }
  }
}

}  // namespace

void pass_over_kits(const Container& container, const std::vector<Entry*>& entries,
                    const IntakeOptions& options) {
  pass_over_debug_folders(entries);
  std::vector<const Entry*> records;
  for (const Entry* entry : entries) {
    if (entry->kind == Entry::Kind::File && base_name(entry->name) == kit_record_name) {
      records.push_back(entry);
    }
  }
  if (records.empty()) return;
  EntryIndex index;
  for (Entry* entry : entries) {
    if (entry->kind == Entry::Kind::File) index.emplace(entry->path, entry);
  }
  std::vector<const Entry*> to_compare;
  std::map<std::string, fs::path> originals;
  read_copies(container, records, [&](const Entry& record, const std::string& text) {
    if (!has_pack_mark(text)) return;
    const std::string_view folder = folder_part(record.path);
    for (const auto& path : recorded_paths(record, text, index)) {
      const auto listed = index.find(path);
      if (listed == index.end()) continue;
      if (const auto original = original_attachment(path, folder, options)) {
        originals[path] = *original;
        to_compare.push_back(listed->second);
      } else {
        listed->second->pass_over(wording::from_kit);
      }
    }
    const std::string problems(folder_above(folder));
    const std::string top(folder_above(problems));
    for (const auto& path :
         {problems + "course.yaml", problems + "packages.txt", top + "README.md", top + "judge"}) {
      const auto beside = index.find(path);
      if (beside != index.end() && !contains(to_compare, beside->second)) {
        to_compare.push_back(beside->second);
      }
    }
  });
  read_copies(container, to_compare, [&](const Entry& copy, const std::string& text) {
    const auto original = originals.find(copy.path);
    if (original != originals.end() ? text == normalize_text(read_file(original->second))
                                    : has_pack_mark(text)) {
      index.at(copy.path)->pass_over(wording::from_kit);
    }
  });
}

}  // namespace judge
