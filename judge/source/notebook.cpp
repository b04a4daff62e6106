#include "source/notebook.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "source/file_names.hpp"

namespace judge {
namespace {

using Notebook = nlohmann::json;

constexpr std::string_view notebook_title = " The code cells of a notebook.";
constexpr std::string_view cell_title = " ---- Notebook cell ";
constexpr std::string_view in_cell = "Cell {cell}, line {cell_line}: {message}";

/// Outputs are dropped while they are read, since they are most of the file.
Notebook parse_notebook(std::string_view bytes) {
  constexpr int deepest_value = 100;
  return Notebook::parse(
      decode_or_keep(bytes), [](int depth, Notebook::parse_event_t event, Notebook& parsed) {
        if (depth > deepest_value) throw InputError("a notebook that is nested too deeply");
        return event != Notebook::parse_event_t::key || (parsed != "outputs" && parsed != "attachments");
      });
}

/// Null if there is no such value.
Notebook value_at(const Notebook& json, const char* path) {
  const Notebook::json_pointer pointer(path);
  return json.contains(pointer) ? json.at(pointer) : Notebook();
}

/// A notebook that names no language is taken to be in the first family that has notebooks.
const NotebookSupport* support_of_kernel(const Notebook& notebook) {
  Notebook kernel = value_at(notebook, "/metadata/kernelspec/language");
  if (!kernel.is_string()) kernel = value_at(notebook, "/metadata/language_info/name");
  const std::string name = kernel.is_string() ? to_lower(kernel.get<std::string>()) : "";
  for (const LanguageSupport* family : language_supports()) {
    if (family->notebooks != nullptr && (name.empty() || has_text(name, family->notebooks->kernel))) {
      return family->notebooks;
    }
  }
  return nullptr;
}

/// nbgrader's test cells are the course's. One that failed would stop the whole program at that cell.
bool is_students_code(const Notebook& cell) {
  const bool is_test = value_at(cell, "/metadata/nbgrader/grade") == true &&
                       value_at(cell, "/metadata/nbgrader/solution") != true;
  return cell.at("cell_type") == "code" && !is_test;
}

std::string text_of_cell(const Notebook& cell) {
  const Notebook& source = cell.at("source");
  std::string text = normalize_text(source.is_string() ? source.get<std::string>()
                                                       : join(source.get<std::vector<std::string>>(), ""));
  if (!text.ends_with('\n')) text += '\n';
  return text;
}

/// Empty if no cell has any code.
std::string code_of_cells(const Notebook& cells, const NotebookSupport& support) {
  std::vector<NotebookCell> code_cells;
  std::size_t number = 0;
  for (const Notebook& cell : cells) {
    ++number;
    try {
      if (!is_students_code(cell)) continue;
      code_cells.push_back(
          {fmt::format("{}{}{}\n", support.comment, cell_title, number), text_of_cell(cell)});
    } catch (const Notebook::exception&) {
      throw InputError(fmt::format("a damaged notebook, whose cell {} has no type or no text", number));
    }
  }
  const std::string code = support.code_of(code_cells);
  return code.empty() ? "" : fmt::format("{}{}\n{}", support.comment, notebook_title, code);
}

}  // namespace

bool is_notebook(std::string_view name) { return last_extension(name) == ".ipynb"; }

std::optional<SourceFile> source_of_notebook(const SourceFile& notebook) {
  if (notebook.content.size() > largest_notebook) {
    throw InputError(
        fmt::format("a notebook of more than {}; clear its outputs", format_size(largest_notebook)));
  }
  Notebook json;
  try {
    json = parse_notebook(notebook.content.view());
  } catch (const Notebook::exception&) {
    throw InputError("a damaged notebook, which is cut short or is not JSON; save it again from Jupyter");
  }
  if (!json.contains("cells") || !json.at("cells").is_array()) {
    throw InputError("a notebook without a list of cells; save it again from Jupyter");
  }
  const NotebookSupport* support = support_of_kernel(json);
  if (support == nullptr) return std::nullopt;
  return SourceFile{
      fmt::format("{}{}{}", folder_part(notebook.name), stem_of(notebook.name), support->extension),
      code_of_cells(json.at("cells"), *support), notebook.origin};
}

void name_cells(std::vector<Finding>& findings, const Program& program) {
  for (Finding& finding : findings) {
    const SourceFile* file = find_named(program.files, finding.file);
    if (file == nullptr || !finding.message.value("cell").empty()) continue;
    const auto lines = split_lines(file->content.view());
    if (lines.empty() || !lines.front().ends_with(notebook_title)) continue;
    for (int line = std::min(finding.line, static_cast<int>(lines.size())); line > 0; --line) {
      const std::string_view text = lines[line - 1];
      const std::size_t at = text.find(cell_title);
      const auto cell = at == std::string_view::npos ? std::nullopt
                                                     : parse_number<int>(text.substr(at + cell_title.size()));
      if (!cell) continue;
      finding.message =
          finding.message.within(in_cell, {{"cell", *cell}, {"cell_line", finding.line - line}});
      break;
    }
  }
}

}  // namespace judge
