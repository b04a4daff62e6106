#include "intake/matching.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "intake/assembly.hpp"
#include "intake/plain_files.hpp"
#include "intake/unmatched.hpp"
#include "intake/withheld.hpp"
#include "source/wording.hpp"

namespace judge {
namespace {

std::string text_of_project_files(const Bundle& bundle) {
  std::string text;
  for (const auto& entry : bundle.entries) {
    if (entry.attachment && is_project_file(entry.name)) text += entry.attachment->view();
  }
  return text;
}

class BundleMatcher {
 public:
  BundleMatcher(Bundle& bundle, const IntakeOptions& options, const ProblemNames& problems,
                std::vector<HandedSource> sources)
      : bundle_(bundle),
        options_(options),
        problems_(problems),
        sources_(std::move(sources)),
        project_files_(text_of_project_files(bundle)),
        taken_(sources_.size()) {}

  std::optional<Program> program_for(std::size_t problem, const std::vector<ProvidedSources>& builds) {
    const std::string& id = problems_.id(problem);
    if (options_.problems[problem].project || !options_.problems[problem].needs_language) {
      return project_for(problem);
    }
    const auto& wanted = options_.problems[problem].builds;
    Choice choice;
    std::set<std::size_t> files;
    for (std::size_t i = 0; i < builds.size(); ++i) {
      const bool is_called = i < wanted.size() && wanted[i].is_called;
      Choice one =
          choose_program(sources_, problem, builds[i], options_.languages, project_files_, is_called);
      files.insert(one.files.begin(), one.files.end());
      // Only a build that starts the student's program says which file that is.
      if (choice.files.empty() || (!is_called && one.start)) choice = std::move(one);
    }
    if (files.empty()) return std::nullopt;
    choice.files.assign(files.begin(), files.end());
    if (!fits_the_limits(choice.files, id)) return std::nullopt;
    Program program = assemble_program(bundle_, sources_, choice, problem, problems_);
    if (!choice.undecided.empty()) {
      set_aside(choice.files, Message(wording::other_candidate, {{"problem", id}}));
      doubt(wording::undecided_program, choice.undecided, id);
      program.entry.clear();
      undecided_.push_back(std::move(program));
      return std::nullopt;
    }
    for (const std::size_t i : choice.files) taken_[i] = true;
    explain(choice, id, program.notes);
    return with_notes_told(std::move(program), id);
  }

  std::vector<Program> finish() && {
    for (std::size_t i = 0; i < sources_.size(); ++i) {
      if (!taken_[i]) explain_leftover(i);
    }
    if (options_.problems.size() == 1) flag_if_all_is_for_others();
    return std::move(undecided_);
  }

 private:
  std::optional<Program> project_for(std::size_t problem) {
    const std::string& id = problems_.id(problem);
    const ProblemName& wanted = options_.problems[problem];
    auto found = wanted.needs_language ? find_project(bundle_, sources_, problem, wanted)
                                       : find_plain_files(bundle_, sources_, problem, options_, problems_);
    if (!found || !fits_the_limits(found->sources, id)) return std::nullopt;
    for (const std::size_t i : found->sources) taken_[i] = true;
    return with_notes_told(std::move(found->program), id);
  }

  Program with_notes_told(Program program, const std::string& id) {
    note_withheld_entries(bundle_, program);
    for (const auto& note : program.notes) bundle_.note(note.level, note.message, id);
    return program;
  }

  std::string names_of(const Indices& indices) const {
    return shorten(join(list_of(indices, [&](std::size_t i) { return sources_[i].original_name; }), ", "),
                   300);
  }

  /// Notes that any of these files may be the program for the problem.
  void doubt(const Wording& wording, const Indices& files, const std::string& id) {
    const std::string assignment = assignment_of(*sources_[files.front()].entry, id);
    bundle_.note(Note::Level::Flag,
                 Message(wording, {{"files", names_of(files)}, {"assignment", assignment}}), id);
  }

  void set_aside(const Indices& indices, const Message& reason) {
    for (const std::size_t i : indices) reasons_.emplace(i, reason);
  }

  bool fits_the_limits(const Indices& files, const std::string& id) {
    Bytes size = 0;
    for (const std::size_t i : files) size += sources_[i].entry->size;
    if (size <= largest_submission && files.size() <= most_submission_files) return true;
    set_aside(files, wording::in_too_large_submission);
    bundle_.note(Note::Level::Flag,
                 Message(wording::submission_too_large,
                         {{"files", most_submission_files}, {"size", format_size(largest_submission)}}),
                 id);
    return false;
  }

  /// Which file was started, and which others were not. Empty if there was no other.
  Message note_on_start(const Choice& choice, const std::string& id) const {
    Indices others = choice.rivals;
    std::ranges::copy_if(choice.files, std::back_inserter(others), [&](std::size_t i) {
      return choice.start && i != choice.start && sources_[i].has_entry && !contains(choice.rivals, i);
    });
    const std::size_t rival = choice.likeliest_rival;
    const bool has_rival = choice.rivalry != Rivalry::None;
    if (has_rival && !contains(others, rival)) others.push_back(rival);
    if (others.empty()) return {};
    std::vector<MessageValue> values{{"file", names_of({choice.lead})},
                                     {"others", names_of(others)},
                                     {"reason", choice.reason.kind},
                                     {"because", choice.reason ? ", because " + choice.reason.text : ""}};
    if (has_rival) values.emplace_back("assignment", assignment_of(*sources_[rival].entry, id));
    if (choice.rivalry == Rivalry::Likely) return {wording::program_guessed, values};
    if (has_rival) {
      values.emplace_back("rival", names_of({rival}));
      values.emplace_back("rivalry",
                          choice.rivalry == Rivalry::Possible ? why::possible_rival : why::unlikely_rival);
    }
    return {choice.rivals.empty() ? why::start_chosen : why::program_chosen, values};
  }

  void explain(const Choice& choice, const std::string& id, std::vector<Note>& notes) {
    const auto tell = [&](const Message& message) {
      notes.push_back({message.holds_score() ? Note::Level::Flag : Note::Level::Info, "", message});
    };
    set_aside(choice.copies, wording::copy_of_graded_file);
    for (const std::size_t i : choice.tests) {
      set_aside({i}, is_for_a_tool(sources_[i].name) ? wording::tool_settings : wording::own_test);
    }
    set_aside(choice.replaced, wording::replaced_by_provided);
    set_aside(choice.rivals, Message(wording::other_candidate, {{"problem", id}}));
    const auto& claim = sources_[choice.lead].claim;
    if (const Message start = note_on_start(choice, id)) {
      tell(start);
    } else if (claim && claim->strength == Claim::Strength::Partial) {
      tell({wording::matched_by_part_of_name, {{"file", names_of({choice.lead})}}});
    }
    if (!choice.tests.empty()) tell({wording::own_tests_left_out, {{"files", names_of(choice.tests)}}});
    std::ranges::for_each(choice.mended, tell);
  }

  /// A student whose code is all named after other problems may just have misnamed it.
  void flag_if_all_is_for_others() {
    Indices others;
    for (std::size_t i = 0; i < sources_.size(); ++i) {
      const HandedSource& source = sources_[i];
      if (source.language == nullptr || source.is_blank) continue;
      if (taken_[i] || source.claim.value_or(Claim()).problem == 0) return;
      others.push_back(i);
    }
    if (others.empty()) return;
    doubt(wording::named_after_other_problem, others, problems_.id(0));
  }

  void explain_leftover(std::size_t i) {
    const HandedSource& source = sources_[i];
    const auto& programs = bundle_.hand_in.programs;
    const bool has_program = source.claim && source.claim->problem < programs.size()
                                 ? programs[source.claim->problem].has_value()
                                 : contains(taken_, true);
    if (reasons_.contains(i)) {
      source.entry->pass_over(reasons_.at(i));
    } else if (source.claim && source.claim->problem >= programs.size()) {
      source.entry->pass_over(
          Message(wording::for_other_problem, {{"problem", problems_.id(source.claim->problem)}}));
    } else if (source.is_generated) {
      source.entry->pass_over(wording::in_build_folder);
    } else if (source.is_blank && (has_program || is_named_library(source.name))) {
      source.entry->pass_over(wording::empty_file);
    } else if (source.is_blank) {
      source.entry->refuse(wording::empty_file);
    } else if (source.language == nullptr && has_program) {
      source.entry->pass_over(wording::unused_header);
    } else if (any_language_lists(&FileNames::documentation, base_name(source.name))) {
      source.entry->pass_over(wording::package_description);
    } else if (has_program && source.claim && !source.claim->by_file) {
      // The build had the file if it needed it, so there is nothing for staff to do.
      source.entry->pass_over(wording::outside_graded_program);
    } else {
      const Wording& unused = has_program ? wording::outside_graded_program : wording::unused_source;
      source.entry->refuse(source.claim ? unused : wording::matches_no_problem);
    }
  }

  Bundle& bundle_;
  const IntakeOptions& options_;
  const ProblemNames& problems_;
  std::vector<HandedSource> sources_;
  std::string project_files_;
  std::vector<bool> taken_;
  std::map<std::size_t, Message> reasons_;
  std::vector<Program> undecided_;
};

ProvidedSources study_provided(const ProvidedFiles& provided, const std::vector<Language>& languages) {
  ProvidedSources sources;
  for (const auto& [id, files] : provided) {
    for (const auto& file : files) {
      if (is_code_file(languages, file.name)) sources[id].push_back(study_source(file, languages));
    }
  }
  return sources;
}

}  // namespace

Matcher::Matcher(const IntakeOptions& options) : options_(options), problems_(options) {
  for (const auto& problem : options.problems) {
    provided_.push_back(list_of(
        problem.builds, [&](auto& build) { return study_provided(build.provided, options.languages); }));
    if (provided_.back().empty()) provided_.back().emplace_back();
  }
}

std::vector<Program> Matcher::match(Bundle& bundle) const {
  std::vector<const Source*> provided;
  for (const auto& builds : provided_) {
    for (const auto& build : builds) {
      for (const auto& [id, sources] : build) {
        for (const Source& source : sources) provided.push_back(&source);
      }
    }
  }
  BundleMatcher matcher(bundle, options_, problems_, study_sources(bundle, options_, problems_, provided));
  for (std::size_t problem = 0; problem < provided_.size(); ++problem) {
    bundle.hand_in.programs.push_back(matcher.program_for(problem, provided_[problem]));
  }
  return std::move(matcher).finish();
}

void Matcher::flag_entries(Bundle& bundle) const { note_unmatched_entries(bundle, problems_); }

}  // namespace judge
