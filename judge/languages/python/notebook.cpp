// A notebook's cells are written for IPython, which adds magics, shell commands and help to Python.

#include "languages/python/notebook.hpp"

#include <re2/re2.h>

#include <utility>

#include "base/text.hpp"
#include "source/file_names.hpp"

namespace judge::python {
namespace {

/// Follows brackets and strings from line to line. The lexer cannot, since a magic's line need not be Python:
/// a quote or a bracket in it opens nothing.
class StatementTracker {
 public:
  /// Only there do `%` and `!` start a magic, and not an operator or a line of text.
  bool is_between_statements() const { return depth_ <= 0 && quote_.empty() && !is_continued_; }

  bool is_in_string() const { return !quote_.empty(); }

  void read(std::string_view line) {
    std::size_t at = 0;
    for (; at < line.size() && (line[at] != '#' || !quote_.empty()); ++at) {
      const std::string_view rest = line.substr(at);
      if (rest.front() == '\\') {
        ++at;
      } else if (!quote_.empty()) {
        if (rest.starts_with(quote_)) at += std::exchange(quote_, "").size() - 1;
      } else if (rest.front() == '"' || rest.front() == '\'') {
        quote_ = rest.substr(0, rest.starts_with(std::string(3, rest.front())) ? 3 : 1);
        at += quote_.size() - 1;
      } else if (has_text("([{)]}", rest.substr(0, 1))) {
        depth_ += has_text("([{", rest.substr(0, 1)) ? 1 : -1;
      }
    }
    is_continued_ = at > line.size();
    if (quote_.size() == 1 && !is_continued_) quote_ = "";
  }

 private:
  int depth_ = 0;
  std::string quote_;
  bool is_continued_ = false;
};

/// As in `%pwd`, `!ls`, `files = !ls` and `len?`.
bool is_magic(std::string_view line) {
  static const RE2 magic(R"(\s*([%!?].*|[\w, ]+=\s*[%!].*|[\w.*]+\?\??\s*))");
  return RE2::FullMatch(line, magic);
}

/// `%time total = f()` and `total = %time f()` run their statement as it is.
std::string without_timing(std::string_view line) {
  static const RE2 timed(R"(^(\s*(?:[\w, ]+=\s*)?)%time +)");
  std::string code(line);
  RE2::Replace(&code, timed, R"(\1)");
  return code;
}

/// Any other cell magic, such as `%%bash` or `%%writefile`, makes its cell something else than the program.
bool keeps_code(std::string_view cell_magic) { return lists_word("%%time %%capture %%prun", cell_magic); }

std::string without_magics(std::string_view cell) {
  if (trim(cell).starts_with("%%") && !keeps_code(split_words(cell).front())) return "";
  std::string code;
  StatementTracker tracker;
  bool continues_magic = false;
  for (const std::string_view typed : split_lines(cell)) {
    const std::string line = tracker.is_between_statements() ? without_timing(typed) : std::string(typed);
    if (!continues_magic && !(tracker.is_between_statements() && is_magic(line))) {
      tracker.read(line);
      code.append(line) += '\n';
      continue;
    }
    // A block may have had nothing but the magic.
    const std::string indent = continues_magic ? "" : line.substr(0, line.find_first_not_of(" \t"));
    const bool is_in_block = !indent.empty() && !trim(code).empty();
    code += is_in_block ? indent + "pass\n" : "\n";
    continues_magic = line.ends_with('\\');
  }
  return code;
}

/// Only a cell that defines nothing goes into a block, so that all definitions stay at the top level.
bool defines_something(std::string_view code) {
  static const RE2 definition(R"((?m)^(def|class|async|import|from)\b)");
  return RE2::PartialMatch(code, definition);
}

/// A course's blank answers raise NotImplementedError. In a notebook that costs one cell, and not all below.
std::string surviving_blank_answers(const NotebookCell& cell) {
  std::string code = "try:\n" + cell.title;
  StatementTracker tracker;
  for (const std::string_view line : split_lines(cell.text)) {
    code.append(tracker.is_in_string() || line.empty() ? "" : "    ").append(line) += '\n';
    tracker.read(line);
  }
  return code + "    pass\nexcept NotImplementedError:\n    pass\n";
}

std::string code_of_notebook(const std::vector<NotebookCell>& cells) {
  const bool has_blank_answers = std::ranges::any_of(
      cells, [](const NotebookCell& cell) { return has_text(cell.text, "raise NotImplementedError"); });
  std::string code;
  for (NotebookCell cell : cells) {
    cell.text = without_magics(cell.text);
    if (trim(cell.text).empty()) continue;
    const bool is_guarded = has_blank_answers && !defines_something(cell.text);
    code += '\n' + (is_guarded ? surviving_blank_answers(cell) : cell.title + cell.text);
  }
  // What `display` shows is not printed, so it is no part of the output.
  return has_text(code, "display(") ? "def display(*values, **options): pass\n" + code : code;
}

}  // namespace

const NotebookSupport notebook_support{
    .kernel = "python", .extension = ".py", .comment = "#", .code_of = code_of_notebook};

}  // namespace judge::python
