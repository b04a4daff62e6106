#include "intake/entry_names.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

constexpr std::size_t longest_entry_path = 1024;

/// A zip does not say which legacy encoding its names use, so this guesses between GBK and CP437. An accented
/// CP437 letter and the byte after it are nearly always valid GBK too. But they seldom form a common Chinese
/// character, in which both bytes are above 0xA0.
bool names_look_chinese(const std::vector<Entry>& entries) {
  int balance = 0;
  for (const auto& entry : entries) {
    if (is_utf8(entry.path)) continue;
    const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(entry.path[at]); };
    for (std::size_t at = 0; at < entry.path.size(); ++at) {
      if (byte(at) < 0x80) continue;
      balance += byte(at) > 0xA0 && byte(at + 1) > 0xA0 ? 1 : -1;
      ++at;
    }
  }
  return balance >= 0;
}

std::string decode_name(const std::string& raw, bool chinese, bool is_zip) {
  if (is_utf8(raw)) return raw;
  if (!is_zip || from_stated_encoding(raw)) return decode_text(raw);
  auto decoded = to_utf8(raw, chinese ? "GB18030" : "CP437");
  if (!decoded) decoded = to_utf8(raw, "CP437");
  return decoded.value_or(escape_controls(raw));
}

void normalise_path(Entry& entry) {
  const std::string raw = replace_all(entry.path, "\\", "/");
  if (raw.ends_with('/') && entry.kind == Entry::Kind::File) entry.kind = Entry::Kind::Folder;
  auto parts = split(raw, '/');
  if (raw.starts_with('/') || contains(parts, "..") || (parts[0].size() == 2 && parts[0][1] == ':')) {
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

void tidy_archive_names(std::vector<Entry>& entries, bool is_zip) {
  const bool chinese = names_look_chinese(entries);
  for (auto& entry : entries) {
    // Decoding comes first: the second byte of a GBK character may be a backslash.
    entry.path = decode_name(entry.path, chinese, is_zip);
    normalise_path(entry);
  }
  std::erase_if(entries, [](const Entry& entry) { return entry.path.empty(); });
  std::ranges::stable_sort(entries, {}, &Entry::path);
  const auto same_clutter = [](const Entry& a, const Entry& b) {
    return a.kind == Entry::Kind::Clutter && b.kind == a.kind && a.path == b.path;
  };
  entries.erase(std::unique(entries.begin(), entries.end(), same_clutter), entries.end());
}

}  // namespace judge
