#include "intake/plain_files.hpp"

#include <map>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "intake/assembly.hpp"
#include "intake/plain_files_wording.hpp"
#include "source/file_names.hpp"

namespace judge {
namespace {

/// The form of a file's name that survives a flat upload, another letter case and Notepad.
std::string loose_name(std::string_view path) { return to_lower(without_txt(base_name(path))); }

class PlainFileFinder {
 public:
  PlainFileFinder(Bundle& bundle, std::size_t problem, const IntakeOptions& options,
                  const ProblemNames& problems)
      : problem_(problem),
        options_(options),
        problems_(problems),
        usual_(options.problems[problem].usual_files) {
    for (Entry& entry : bundle.entries) {
      if (entry.kind == Entry::Kind::File && !is_for_another_problem(entry)) entries_.push_back(&entry);
    }
  }

  std::optional<WholeProject> find(const std::vector<HandedSource>& sources) {
    const auto root = choose_root();
    if (!root) return std::nullopt;
    std::erase_if(entries_, [&](const Entry* entry) { return !entry->name.starts_with(*root); });
    Program& program = found_.program;
    std::vector<const Entry*> taken;
    for (Entry* entry : entries_) {
      if (entry->content || entry->attachment) {
        entry->is_in_project = true;
        taken.push_back(entry);
      } else if (contains(usual_, entry->name.substr(root->size())) && !is_compiled_file(entry->name)) {
        note(Note::Level::Flag,
             {plain_files_note::unread, {{"file", entry->name}, {"limit", format_size(largest_data_file)}}});
      }
    }
    if (taken.empty()) return std::nullopt;
    for (std::size_t i = 0; i < sources.size(); ++i) {
      if (contains(taken, sources[i].entry)) found_.sources.push_back(i);
    }
    std::vector<SourceFile> files = files_below(*root, taken);
    restore_places(files);
    for (SourceFile& file : files) (is_work(file) ? program.files : program.other_files).push_back(file);
    if (program.files.empty() && !usual_.empty()) {
      note(Note::Level::Flag,
           {plain_files_note::nothing_usual, {{"files", shorten(join(usual_, ", "), 200)}}});
    }
    if (program.files.empty()) program.files.swap(program.other_files);
    const auto first = std::ranges::find_if(taken, [&](const Entry* entry) { return is_telling(*entry); });
    program.label = (first != taken.end() ? *first : taken.front())->path;
    return std::move(found_);
  }

 private:
  void note(Note::Level level, Message message) {
    found_.program.notes.push_back({level, "", std::move(message)});
  }

  static bool is_among(const Entry& entry, const std::vector<std::string>& names) {
    return std::ranges::any_of(names, [&](auto& name) { return loose_name(name) == loose_name(entry.name); });
  }

  /// By `--assign`, or else by a folder that is named after a problem.
  std::optional<std::size_t> stated_problem(const Entry& entry) const {
    if (const std::string* id = assigned_problem(options_, entry.path)) return problems_.exactly(*id);
    const auto claim = claim_by_folder(root_for(entry), problems_);
    return claim ? std::optional(claim->problem) : std::nullopt;
  }

  bool is_for_another_problem(const Entry& entry) const {
    if (const auto stated = stated_problem(entry)) return stated != problem_;
    if (is_among(entry, usual_)) return false;
    return problems_.exactly(stem_of(entry.name)).value_or(problem_) != problem_ ||
           std::ranges::any_of(options_.problems,
                               [&](auto& other) { return is_among(entry, other.usual_files); });
  }

  /// Whether the file shows that there is work for this problem. Any hand-in may have a README or a Makefile.
  bool is_telling(const Entry& entry) const {
    if (problems_.exactly(stem_of(entry.name)) == problem_) return true;
    const auto is_common = [](std::string_view name) {
      return is_project_file(name) || loose_name(name).starts_with("readme");
    };
    return is_among(entry, usual_) && (!is_common(entry.name) || std::ranges::all_of(usual_, is_common));
  }

  /// The folder from which the file has its usual path, or else its own folder.
  std::string root_for(const Entry& entry) const {
    std::string root(folder_part(entry.name));
    for (const std::string& name : usual_) {
      if (ends_with_path(entry.name, name)) {
        root.resize(std::min(root.size(), entry.name.size() - name.size()));
      }
    }
    return root;
  }

  std::optional<std::string> choose_root() {
    std::map<std::string, int> votes;
    for (const Entry* entry : entries_) {
      if (is_telling(*entry)) votes[root_for(*entry)] += is_among(*entry, usual_) ? 2 : 1;
    }
    if (votes.empty()) return folder_of_all();
    const auto merit = [&](const auto& vote) {
      const auto& [root, count] = vote;
      return std::tuple(-backup_marks(root), claim_by_folder(root, problems_).has_value(), count,
                        -std::ranges::count(root, '/'));
    };
    const auto best = *std::ranges::max_element(votes, {}, merit);
    for (const auto& vote : votes) {
      if (vote == best || vote.second < best.second || backup_marks(vote.first) > backup_marks(best.first)) {
        continue;
      }
      const auto shown = [](const std::string& root) { return root.empty() ? "./" : root; };
      note(Note::Level::Flag,
           {plain_files_note::other_folder, {{"folder", shown(best.first)}, {"other", shown(vote.first)}}});
      break;
    }
    return best.first;
  }

  /// Where no name tells, the files that are stated to be for the problem, or all if it is the only one.
  std::optional<std::string> folder_of_all() {
    if (options_.problems.size() > 1) {
      std::erase_if(entries_, [&](const Entry* entry) { return stated_problem(*entry) != problem_; });
    }
    if (entries_.empty()) return std::nullopt;
    std::string_view root = folder_part(entries_.front()->name);
    for (const Entry* entry : entries_) root = shared_folder(root, entry->name);
    return std::string(root);
  }

  /// An LMS drops folders, so a file at the top goes where the one usual file of its name belongs.
  void restore_places(std::vector<SourceFile>& files) {
    for (SourceFile& file : files) {
      const auto is_alike = [&](const std::string& name) {
        return loose_name(name) == loose_name(file.name);
      };
      if (has_text(file.name, "/") || std::ranges::count_if(usual_, is_alike) != 1) continue;
      const std::string& place = *std::ranges::find_if(usual_, is_alike);
      if (find_named(files, place) != nullptr) continue;
      note(Note::Level::Info, {plain_files_note::moved, {{"file", file.name}, {"name", place}}});
      file.name = place;
    }
  }

  /// Whether reports should show the file as the student's code.
  bool is_work(const SourceFile& file) const {
    const auto has_its_type = [&](const std::string& name) {
      return last_extension(name) == last_extension(file.name);
    };
    return is_code_file(options_.languages, file.name) ||
           (std::ranges::any_of(usual_, has_its_type) &&
            normalize_text(file.content.view()).find('\0') == std::string::npos);
  }

  std::size_t problem_;
  const IntakeOptions& options_;
  const ProblemNames& problems_;
  const std::vector<std::string>& usual_;
  std::vector<Entry*> entries_;
  WholeProject found_;
};

}  // namespace

std::optional<WholeProject> find_plain_files(Bundle& bundle, const std::vector<HandedSource>& sources,
                                             std::size_t problem, const IntakeOptions& options,
                                             const ProblemNames& problems) {
  return PlainFileFinder(bundle, problem, options, problems).find(sources);
}

}  // namespace judge
