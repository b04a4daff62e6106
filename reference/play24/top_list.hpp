#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace play24 {

// One line of TopList.txt: the score, the date and the name, with tabs between them.
struct Record {
  int score = 0;
  std::string date;  // YYYY-MM-DD
  std::string name;
};

struct TopList {
  std::vector<Record> records;  // best first; of equal scores, the older first
  int damaged_lines = 0;
};

// Accepts any bytes. Lines that are not records are counted as damaged.
TopList parse_top_list(std::string_view bytes);

// Adds a line to the file, keeping all existing lines, and returns the new list. Throws judge::JudgeError.
TopList add_to_top_list(const std::string& path, const Record& record);

}  // namespace play24
