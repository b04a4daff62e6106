#include "top_list.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>

#include "base/descriptor.hpp"
#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace play24 {
namespace {

bool is_date(std::string_view text) {
  constexpr std::string_view shape = "0000-00-00";
  return std::equal(text.begin(), text.end(), shape.begin(), shape.end(),
                    [](char c, char model) { return model == '0' ? judge::is_digit(c) : c == model; });
}

// Accepts spaces as well as tabs, because editors may turn one into the other.
std::optional<Record> parse_record(std::string_view line) {
  const auto words = judge::split_words(line);
  if (words.size() < 3 || !is_date(words[1])) return std::nullopt;
  const auto score = judge::parse_number<int>(words[0]);
  if (!score || *score < 0) return std::nullopt;
  const std::string_view name = judge::trim(line.substr(words[2].data() - line.data()));
  return Record{*score, std::string(words[1]), judge::escape_line(name)};
}

}  // namespace

TopList parse_top_list(std::string_view bytes) {
  TopList list;
  const std::string text = judge::normalize_text(bytes);
  for (const std::string_view line : judge::split_lines(text)) {
    // Line by line, so that one damaged line does not change how the names on the others are read.
    if (const auto record = parse_record(judge::decode_text(line))) {
      list.records.push_back(*record);
    } else if (!judge::trim(line).empty()) {
      ++list.damaged_lines;
    }
  }
  std::stable_sort(list.records.begin(), list.records.end(),
                   [](const Record& a, const Record& b) { return a.score > b.score; });
  return list;
}

TopList add_to_top_list(const std::string& path, const Record& record) {
  // The lock keeps two games from writing at once. It is on the folder because the file may be replaced.
  const judge::Descriptor folder(::open(judge::fs::absolute(path).parent_path().c_str(), O_RDONLY));
  if (folder) ::flock(folder.get(), LOCK_EX);

  const std::string action = "record the score in " + path;
  const judge::Descriptor file(
      judge::checked(::open(path.c_str(), O_RDWR | O_CREAT | O_APPEND, 0666), action));
  const std::string saved = judge::read_all(file.get());
  const std::string plain = judge::normalize_text(saved);
  const std::string_view name = judge::trim(record.name);
  const std::string addition =
      fmt::format("{}{}\t{}\t{}\n", plain.empty() || plain.ends_with('\n') ? "" : "\n", record.score,
                  record.date, name.empty() ? "player" : judge::escape_line(name));
  if (plain != saved) {  // a line of UTF-8 added to UTF-16 would spoil both
    judge::write_file(path, plain + addition, judge::Durability::Flushed);
  } else if (!judge::write_all(file.get(), addition)) {
    judge::throw_errno(action);
  }
  return parse_top_list(plain + addition);
}

}  // namespace play24
