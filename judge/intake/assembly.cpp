#include "intake/assembly.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "base/text.hpp"
#include "intake/choice_wording.hpp"

namespace judge {
namespace {

class Assembler {
 public:
  Assembler(const std::vector<HandedSource>& sources, const Choice& choice)
      : chosen_(list_of(choice.files, [&](std::size_t i) { return &sources[i]; })),
        lead_(sources[choice.lead]),
        folder_(lead_.claim ? lead_.claim->folder : "") {
    // A package may be named after the problem too.
    if (const std::size_t inner = ("/" + folder_).find("/src/"); inner != std::string::npos) {
      folder_.resize(inner);
    }
  }

  bool is_quoted(const Entry& entry) const {
    return std::ranges::any_of(chosen_,
                               [&](auto* one) { return one->quoted_files.contains(base_name(entry.name)); });
  }

  /// A comment counts too, since a directive such as `go:embed` is one. So does a resource's name without its
  /// type.
  bool is_named(const Entry& entry) const {
    return std::ranges::any_of(chosen_, [&](auto* one) {
      return has_text(one->text.view(), base_name(entry.name)) ||
             has_text(one->text.view(), '"' + std::string(stem_of(entry.name)) + '"');
    });
  }

  bool is_build_litter(const Entry& entry) const {
    return is_in_build_folder(entry.name.substr(shared_folder(entry.name, lead_.name).size())) &&
           !is_quoted(entry);
  }

  bool belongs(const Entry& entry) const {
    return entry.name.starts_with(folder_) || is_quoted(entry) ||
           (any_language_lists(&FileNames::inherited, base_name(entry.name)) &&
            folder_.starts_with(folder_part(entry.name)));
  }

  /// It keeps a folder that the code names, as `import src.shapes` does.
  std::string_view root_of(const std::vector<const Entry*>& entries) const {
    std::string_view root = folder_part(lead_.name);
    for (const Entry* entry : entries) root = shared_folder(root, entry->name);
    while (!root.empty() &&
           std::ranges::any_of(chosen_, [&](auto* one) { return names_folder(*one, root); })) {
      root = folder_above(root);
    }
    return root;
  }

 private:
  std::vector<const HandedSource*> chosen_;
  const HandedSource& lead_;
  std::string folder_;
};

/// A program may write into a folder that it does not make, so those whose names start a string come along.
void add_named_folders(Program& program, const Bundle& bundle, std::string_view root) {
  std::set<std::string> folders;
  for (const std::string& folder : bundle.folders) folders.insert(folder + "/");
  for (const Entry& entry : bundle.entries) folders.emplace(folder_part(entry.name));
  for (const std::string& folder : folders) {
    if (!folder.starts_with(root) || folder == root || folder_name(folder).empty()) continue;
    const auto names_it = [&](const SourceFile& code) {
      return std::ranges::any_of(
          std::array{"\"{}\"", "'{}'", "\"{}/", "'{}/", "/{}/"}, [&](const char* form) {
            return has_text(code.content.view(), replace_all(form, "{}", folder_name(folder)));
          });
    };
    if (std::ranges::any_of(program.files, names_it)) {
      program.other_files.push_back({folder.substr(root.size())});
    }
  }
}

}  // namespace

std::vector<SourceFile> files_below(std::string_view root, std::vector<const Entry*> entries) {
  std::ranges::stable_sort(entries, {}, &Entry::name);
  std::vector<SourceFile> files;
  for (const Entry* entry : entries) {
    std::string name = entry->name.substr(root.size());
    if (!files.empty() && files.back().name == name) continue;
    files.push_back(
        {std::move(name), entry->content.value_or(entry->attachment.value_or(Blob())), entry->origin});
  }
  return files;
}

Program assemble_program(Bundle& bundle, const std::vector<HandedSource>& sources, const Choice& choice,
                         std::size_t problem, const ProblemNames& problems) {
  const Assembler assembler(sources, choice);
  Program program{sources[choice.lead].entry->path};
  std::vector<const Entry*> files;
  std::vector<const Entry*> others;
  for (std::size_t i = 0; i < sources.size(); ++i) {
    const HandedSource& source = sources[i];
    const bool is_foreign = source.claim && source.claim->problem != problem;
    if (contains(choice.files, i)) {
      files.push_back(source.entry);
    } else if (is_foreign ? assembler.is_quoted(*source.entry)
                          : !source.is_generated && assembler.belongs(*source.entry)) {
      others.push_back(source.entry);
    }
  }
  for (Entry& entry : bundle.entries) {
    if (entry.kind != Entry::Kind::File || entry.content || !assembler.belongs(entry)) continue;
    const auto claim = claim_by_folder(entry.name, problems);
    if (claim && claim->problem != problem && !sources[choice.lead].name.starts_with(claim->folder)) continue;
    if (entry.attachment && !assembler.is_build_litter(entry)) {
      others.push_back(&entry);
      entry.is_in_project |= is_project_file(entry.name) || assembler.is_named(entry);
      const bool is_document = !document_name(entry.name).empty() && last_extension(entry.name) != ".txt";
      if (!is_document && !is_compiled_file(entry.name, entry.attachment->view())) {
        entry.reason = wording::data_for_runs;
      }
    }
    if (entry.size > largest_data_file && assembler.is_quoted(entry)) {
      program.notes.push_back({Note::Level::Flag,
                               "",
                               {assembly_note::data_too_large,
                                {{"file", entry.name}, {"limit", format_size(largest_data_file)}}}});
    }
  }
  std::vector<const Entry*> all = files;
  all.insert(all.end(), others.begin(), others.end());
  const std::string_view root = assembler.root_of(all);
  program.files = files_below(root, std::move(files));
  program.other_files = files_below(root, std::move(others));
  add_named_folders(program, bundle, root);
  if (choice.start) {
    const HandedSource& start = sources[*choice.start];
    if (program.files.size() > 1) program.entry = start.name.substr(root.size());
    const auto note_on = start.syntax().note_on_start;
    if (auto note = note_on != nullptr ? note_on(start) : std::nullopt) {
      program.notes.push_back(std::move(*note));
    }
  }
  return program;
}

}  // namespace judge
