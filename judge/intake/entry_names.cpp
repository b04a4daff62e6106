#include "intake/entry_names.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

constexpr std::size_t longest_entry_path = 1024;

std::string decoded_name(const std::string& raw) {
  return is_utf8(raw) ? raw : from_stated_encoding(raw).value_or(raw);
}

/// Escapes make a name up to four times as long, and a file system takes 255 bytes. A longer one keeps its
/// start and its extension, with a digest between them that tells it from others.
std::string escaped_part(std::string_view part) {
  constexpr std::size_t longest_part = 200;
  constexpr std::size_t longest_extension = 12;
  std::string escaped = escape_controls(part);
  if (escaped.size() <= longest_part || escaped == part) return escaped;
  const std::size_t dot = escaped.find('.', escaped.size() - longest_extension);
  return escaped.substr(0, start_of_character(escaped, longest_part / 2)) + "-" +
         digest_of(part).substr(0, 10) + escaped.substr(std::min(dot, escaped.size()));
}

/// Windows writes `\` between folders. But in GBK, Big5 and Shift JIS that byte may be the second half of a
/// character, and to split there could join two students' folders or hide a file behind a dot.
std::string with_slashes(std::string path) {
  const bool is_unread = !is_utf8(path);
  const bool has_slashes = has_text(path, "/");
  for (std::size_t at = 0; at < path.size(); ++at) {
    const bool may_be_half = is_unread && at > 0 && (path[at - 1] & 0x80) != 0;
    if (path[at] == '\\' && !(may_be_half && (has_slashes || path[at + 1] == '.'))) path[at] = '/';
  }
  return path;
}

void normalise_path(Entry& entry) {
  const std::string raw = readable_name(with_slashes(decoded_name(entry.path)));
  if (raw.ends_with('/') && entry.kind == Entry::Kind::File) entry.kind = Entry::Kind::Folder;
  auto parts = split(raw, '/');
  if (leads_outside(raw) || (parts[0].size() == 2 && parts[0][1] == ':')) {
    entry.path = shorten(raw, longest_entry_path);
    entry.refuse(wording::name_leads_outside);
    return;
  }
  entry.path.clear();
  for (const auto part : parts) {
    if (part.empty() || part == ".") continue;
    entry.path.append(entry.path.empty() ? "" : "/").append(part);
    if (is_clutter(part)) return entry.pass_over();
  }
  if (entry.path.size() > longest_entry_path) {
    entry.path = shorten(entry.path, longest_entry_path);
    entry.refuse(wording::name_too_long);
  }
}

}  // namespace

std::string readable_name(const std::string& raw) {
  const std::string name = decoded_name(raw);
  return is_utf8(name) ? name : join(list_of(split(name, '/'), escaped_part), "/");
}

void tidy_archive_names(std::vector<Entry>& entries) {
  std::ranges::for_each(entries, normalise_path);
  std::erase_if(entries, [](const Entry& entry) { return entry.path.empty(); });
  std::ranges::stable_sort(entries, {}, &Entry::path);
  const auto same_clutter = [](const Entry& a, const Entry& b) {
    return a.kind == Entry::Kind::Clutter && b.kind == a.kind && a.path == b.path;
  };
  entries.erase(std::unique(entries.begin(), entries.end(), same_clutter), entries.end());
}

}  // namespace judge
