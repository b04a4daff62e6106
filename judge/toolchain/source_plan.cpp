#include "toolchain/source_plan.hpp"

#include <fmt/format.h>

#include <deque>
#include <numeric>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "source/facts.hpp"
#include "source/start.hpp"
#include "toolchain/build_support.hpp"
#include "toolchain/home_folder.hpp"
#include "toolchain/project_layouts.hpp"
#include "toolchain/source_names.hpp"
#include "toolchain/wording.hpp"

namespace judge {
namespace {

std::string corrected_text(const Member& member) {
  std::string text(member.source->text.view());
  auto corrections = member.corrections;
  std::ranges::sort(corrections, std::greater(), [](const auto& one) { return one.first->offset; });
  for (const auto& [reference, name] : corrections) {
    text.replace(reference->offset, reference->name.size(), name);
  }
  return text;
}

/// In its tree, `Own` are the files of the program and `Loose` the rest of the hand-in.
class SourcePlanner {
 public:
  SourcePlanner(BuildPlan& plan, const CodeTree& tree) : plan_(plan), tree_(tree), all_(tree.size()) {
    std::iota(all_.begin(), all_.end(), 0);
  }

  /// The problem's driver, or else the file that was chosen, or else the likeliest.
  void choose_start(std::string_view entry) {
    start_ = tree_.driver(*plan_.language);
    if (start_) return;
    Shortlist list{all_};
    std::erase_if(list.left, [&](std::size_t i) { return !is_source(i) || is_loose(i); });
    keep_best(list.left, [&](std::size_t i) {
      return std::tuple(!tree_[i].is_provided(), tree_.source(i).can_start, tree_.source(i).name == entry);
    });
    prefer_likely_start(list, tree_, [](std::size_t) { return NameFit(); });
    if (list.left.empty()) return;
    start_ = list.left.front();
    if (list.left.size() > 1 && (has_placeholder("{main") || tree_.source(*start_).has_entry)) {
      plan_.refusal = why_undecided(list.left, tree_);
    }
  }

  void add_code(std::string_view entry, std::string_view problem) {
    sort_by_likelihood(entry, problem);
    const auto keeps_main = [&](std::size_t i) { return is_source(i) && tree_.source(i).has_main; };
    bool has_main =
        std::ranges::any_of(all_, [&](auto i) { return tree_[i].is_provided() && keeps_main(i); });
    for (const std::size_t i : all_) {
      const Source& source = tree_.source(i);
      if (tree_[i].is_replaced && (source.language == nullptr || !starts_from_one_file(*source.language))) {
        continue;
      }
      SandboxFile file{source.name, source.text};
      if (const Source* replacement = replacement_at_home(i)) file.content = replacement->text;
      if (!tree_[i].corrections.empty() && !tree_[i].is_replaced) file.content = corrected_text(tree_[i]);
      if (!tree_[i].is_provided() && keeps_main(i) && std::exchange(has_main, true) && i != start_) {
        file.content = with_main_renamed(file.content.view(), source.support(), i);
      }
      if (is_source(i) && !is_included(i) && !(is_loose(i) && starts_from_one_file(*plan_.language))) {
        add_source(i, std::move(file));
      } else if (!is_loose(i)) {
        add(file, tree_[i].is_provided());
      } else if (has_room(plan_.files, file.name)) {
        plan_.files.push_back(std::move(file));
      }
    }
  }

  void add(const SandboxFile& file, bool is_provided) {
    const auto clashes = [&](const std::string& name) { return paths_clash(name, file.name); };
    if (std::erase_if(plan_.files, [&](auto& other) { return clashes(other.name); }) > 0 && !is_provided) {
      plan_.refusal = {cause::clashing_files, {{"file", escape_line(file.name)}}};
    }
    std::erase_if(plan_.sources, clashes);
    std::erase_if(plan_.optional_sources, clashes);
    if (is_provided) plan_.provided_names.insert(file.name);
    for (auto folder = folder_part(file.name); !folder.empty(); folder = folder_above(folder)) {
      plan_.folders.emplace(folder.substr(0, folder.size() - 1));
    }
    plan_.files.push_back(file);
  }

 private:
  bool has_placeholder(std::string_view name) const {
    return has_text(join(plan_.language->compile, " ") + join(plan_.language->run, " "), name);
  }

  bool is_loose(std::size_t i) const { return tree_[i].scope == Member::Scope::Loose; }

  bool is_source(std::size_t i) const {
    return can_mix(tree_.source(i).language, plan_.language) && !tree_[i].is_replaced;
  }

  /// The importer finds the student's copy of a provided file first, if it lies beside the work.
  const Source* replacement_at_home(std::size_t copy) const {
    const auto provided = std::ranges::find_if(all_, [&](std::size_t i) {
      return tree_[copy].is_replaced && tree_[i].is_provided() &&
             plan_.home + tree_.source(i).name == tree_.source(copy).name;
    });
    return provided != all_.end() ? &tree_.source(*provided) : nullptr;
  }

  /// Whether the program has a file of this one's name, in a folder that is nearer to the work.
  bool is_shadowed(std::size_t file) const {
    const auto nearness = [&](std::size_t i) {
      return shared_folder(tree_.source(i).name, plan_.home).size();
    };
    return std::ranges::any_of(all_, [&](std::size_t i) {
      return !is_loose(i) && base_name(tree_.source(i).name) == base_name(tree_.source(file).name) &&
             nearness(i) > nearness(file);
    });
  }

  /// A source that another file includes must not be compiled a second time on its own.
  bool is_included(std::size_t i) const {
    return builds_of(*plan_.language).links_objects && std::ranges::any_of(all_, [&](std::size_t other) {
             return !is_loose(other) && !tree_[other].is_replaced && contains(tree_[other].included, i);
           });
  }

  void sort_by_likelihood(std::string_view entry, std::string_view problem) {
    Indices asked;
    for (const std::size_t i : all_) {
      if (tree_[i].is_provided()) std::ranges::copy(tree_[i].named, std::back_inserter(asked));
    }
    std::ranges::stable_sort(all_, std::greater(), [&](std::size_t i) {
      const std::string& name = tree_.source(i).name;
      return std::tuple(!is_loose(i), !tree_[i].is_provided(), i == start_, contains(asked, i),
                        likeness(name, problem) == 2, -tree_[i].aside, likeness(name, problem), name == entry,
                        shared_folder(name, entry.empty() ? plan_.home : entry).size(), -std::ssize(name));
    });
  }

  /// The plain command has the program's own sources, and each other one that is not set aside.
  bool is_in_plain_command(std::size_t i) const {
    const Source& source = tree_.source(i);
    return !is_loose(i) ||
           (!source.has_entry && tree_[i].aside <= tree_[all_.front()].aside && !is_shadowed(i));
  }

  void add_source(std::size_t i, SandboxFile file) {
    const Source& source = tree_.source(i);
    const bool is_descriptor = lists_word(source.syntax().files.descriptors, base_name(file.name));
    const std::string_view test_suffix = source.syntax().files.test_suffix;
    const bool is_test =
        source.uses_test_framework || (!test_suffix.empty() && file.name.ends_with(test_suffix));
    if (is_loose(i) && (is_test || is_descriptor || source.is_blank)) return;
    file.name = compiled_name(file, *plan_.language, plan_.files.size() + plan_.spare_sources.size() + 1);
    // Two files hold one class, or the student has a copy of a provided one under another name.
    const SandboxFile* rival = tree_[i].is_provided() ? nullptr : find_named(plan_.files, file.name);
    if (rival != nullptr) {
      if (is_in_plain_command(i) && rival->content != file.content &&
          !plan_.provided_names.contains(file.name)) {
        plan_.doubt = same_definition(plan_.original_name_of(file.name), source.name);
      }
      return;
    }
    if (file.name != source.name) plan_.original_names[file.name] = source.name;
    if (!is_in_plain_command(i)) return plan_.spare_sources.push_back(std::move(file));
    if (is_loose(i) && !has_room(plan_.files, file.name)) return;
    add(file, tree_[i].is_provided());
    plan_.sources.push_back(file.name);
    if (i == start_) {
      plan_.main_file = file.name;
    } else if (!tree_[i].is_provided() && has_placeholder("{sources}")) {
      plan_.optional_sources.insert(file.name);
    }
  }

  BuildPlan& plan_;
  const CodeTree& tree_;
  Indices all_;
  std::optional<std::size_t> start_;
};

bool asks_where_it_lies(const Source* source) {
  return std::ranges::any_of(split_words(source->syntax().own_location),
                             [&](std::string_view word) { return has_text(source->text.view(), word); });
}

/// Puts the language's `extra_source` beside the submission's sources, under a name that none of them has.
void add_extra_source(BuildPlan& plan) {
  const Language& language = *plan.language;
  if (language.extra_source.empty() || plan.sources.empty()) return;
  std::string stem = fs::path(plan.sources.front()).replace_filename("judge_extra");
  const auto is_taken = [&](const SandboxFile& file) { return file.name.starts_with(stem); };
  while (std::ranges::any_of(plan.files, is_taken)) stem += 'x';
  put_source(plan, stem + language.extensions.front(), language.extra_source);
}

}  // namespace

void plan_files(const Program& program, const BuildOptions& options, const std::vector<Language>& languages,
                BuildPlan& plan) {
  using enum Member::Scope;
  const Language& language = *plan.language;
  const std::vector<SourceFile> provided = provided_in(options.provided, language);
  const std::string_view base =
      provided.empty() && !options.driver ? "" : base_folder(program, provided, languages);
  std::deque<Source> sources;
  std::vector<Member> members;
  std::vector<std::pair<SandboxFile, bool>> data;
  const auto sort_in = [&](const SourceFile& file, Member::Scope scope) {
    if (is_code_file(languages, file.name)) {
      members.push_back({&sources.emplace_back(study_source(file, languages)), scope});
    } else {
      data.push_back({{file.name, file.content}, scope == Provided});
    }
  };
  for (const auto& file : program.files) sort_in({file.name.substr(base.size()), file.content}, Own);
  for (const SourceFile* file : usable_files(program)) {
    const bool is_of_language = can_mix(language_of_file(languages, file->name), &language) ||
                                contains(language.headers, last_extension(file->name));
    if (is_of_language && file->name.starts_with(base)) {
      sort_in({file->name.substr(base.size()), file->content}, Loose);
    }
  }
  for (const auto& file : provided) sort_in(file, Provided);
  const std::string entry = program.entry.substr(std::min(base.size(), program.entry.size()));
  const Home home = settle_home(members, entry, options.known_names.problem, program, base);
  plan.home = home.folder;
  if (options.driver || home.file != entry) plan.doubt = home.doubt;
  if (!provided.empty()) {
    const Offers offers = offers_for(CodeTree(members), options.known_names);
    // An included file must count among the program's own, so that what it stands for is not compiled again.
    for (const auto& file : offers.files) sort_in(file, builds_of(language).links_objects ? Own : Loose);
    if (offers.doubt) plan.doubt = offers.doubt;
  }

  const CodeTree tree(std::move(members));
  SourcePlanner planner(plan, tree);
  if (!options.driver) planner.choose_start(entry);
  planner.add_code(entry, options.known_names.problem);
  for (const auto& [file, is_provided] : data) {
    planner.add(file, is_provided);
    if (is_provided) plan.data_files.push_back(file);
  }
  std::vector<const Source*> own_code;
  for (std::size_t i = 0; i < tree.size(); ++i) {
    if (tree[i].scope == Own) own_code.push_back(&tree.source(i));
  }
  plan.asks_where_it_lies = !options.driver && std::ranges::any_of(own_code, asks_where_it_lies);
  std::string first = program.entry.empty() ? program.files.front().name : program.entry;
  if (!home.file.empty()) first = std::string(base) + home.file;
  add_other_files(plan, program, base, first, own_code, languages);
  const auto named = std::ranges::find_if(plan.sources, [&](const std::string& name) {
    return !plan.provided_names.contains(name) && likeness(name, options.known_names.problem) == 2;
  });
  if (named != plan.sources.end()) plan.named_source = *named;
  builds_of(language).fit_to_provided(plan);
  if (!plan.main_file.empty()) {
    const auto start = std::ranges::find(sources, plan.main_file, &Source::name);
    builds_of(language).follow_layout(plan, start != sources.end() ? &*start : nullptr);
  }
  if (options.is_submission) add_extra_source(plan);
}

}  // namespace judge
