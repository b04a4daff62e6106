#include "grading/edited_copies.hpp"

#include <utility>

#include "base/text.hpp"
#include "grading/builds.hpp"
#include "source/compiler_messages.hpp"
#include "source/facts.hpp"
#include "source/file_names.hpp"
#include "toolchain/build_support.hpp"
#include "toolchain/commands.hpp"

namespace judge {
namespace {

/// Takes out the edits in whose copies the compiler found an error. False if there are none.
bool drop_refused(std::vector<const Edit*>& edits, const EditBundle& bundle, const std::string& file,
                  const std::vector<CompilerMessage>& errors) {
  std::vector<CodePlace> places;
  for (const CompilerMessage& error : errors) {
    places.push_back(error.place);
    for (const MessageContext& outer : error.context) {
      if (has_text(outer.text, "required from")) places.push_back(outer.place);
    }
  }
  bool has_dropped = false;
  for (const auto& [path, line, column] : places) {
    for (std::size_t index = 0; index < edits.size() && base_name(path) == base_name(file); ++index) {
      if (line < bundle.lines[index].first || line > bundle.lines[index].second) continue;
      has_dropped |= std::exchange(edits[index], nullptr) != nullptr;
    }
  }
  return has_dropped;
}

}  // namespace

EditableProgram::EditableProgram(ProblemPrograms& programs, const Program& program)
    : programs_(programs), program_(program) {
  const Language* language = plan(program, nullptr).language_of_code();
  if (language == nullptr) return;
  support_ = language->support;
  const auto provided = provided_in(programs.problem().provided, *language);
  for (std::size_t file = 0; file < program.files.size(); ++file) {
    if (is_code_file({*language}, name(file)) && find_named(provided, name(file)) == nullptr) {
      sources_.try_emplace(file, decode_source(program.files[file].content.view()), *support_);
    }
  }
}

std::vector<FileEdit> EditableProgram::edits() const {
  std::vector<FileEdit> all;
  for (const auto& [file, bundler] : sources_) {
    for (Edit& edit : small_edits(bundler.text(), *support_)) all.push_back({file, std::move(edit)});
  }
  std::ranges::stable_sort(all, {}, [](const FileEdit& one) { return one.edit.rarity; });
  return all;
}

std::vector<std::vector<FileEdit>> EditableProgram::batches(const std::vector<FileEdit>& edits) const {
  // Past this, a Java method may grow too large, and a compiler gains little.
  constexpr Bytes most_added = 48 * KiB;
  struct Open {
    std::size_t batch = 0;
    Bytes added = 0;
  };
  std::map<std::size_t, Open> open;
  std::vector<std::vector<FileEdit>> all;
  for (const FileEdit& one : edits) {
    const auto cost = source(one.file).cost(one.edit);
    if (!cost) {
      all.push_back({one});
      continue;
    }
    const auto [place, is_first] = open.try_emplace(one.file);
    auto& [batch, added] = place->second;
    if (is_first || added + *cost > most_added || all[batch].size() == most_edits_in_bundle) {
      place->second = {all.size(), 0};
      all.emplace_back();
    }
    all[batch].push_back(one);
    added += *cost;
  }
  return all;
}

Program EditableProgram::with_text(std::size_t file, std::string text) const {
  Program edited = program_;
  edited.files.at(file).content = std::move(text);
  return edited;
}

BuildPlan EditableProgram::plan(const Program& edited, const Recipe* recipe) const {
  const Problem& problem = programs_.problem();
  BuildOptions options = build_options(problem, recipe);
  options.is_submission = &program_ != problem.reference.get();
  return programs_.engine().toolchain().plan(edited, options);
}

Build EditableProgram::build(Job& job, const Program& edited, const Recipe* recipe, bool quick,
                             bool is_bundle) const {
  Toolchain& toolchain = programs_.engine().toolchain();
  BuildPlan planned = plan(edited, recipe);
  if (planned.refusal) return {.failure = planned.refusal};
  const Language& language = *planned.language;
  planned.is_throwaway = true;
  if (quick) planned.key += "-quick";
  const BuildSupport& builds = builds_of(language);
  if (quick && builds.is_script && has_text(join(language.run, " "), "{main}")) {
    return {toolchain.uncompiled(job.tools, planned)};
  }
  if (quick || is_bundle) builds.adapt(planned, quick ? BuildPurpose::QuickTrial : BuildPurpose::Trial);
  return toolchain.build(job.tools, planned);
}

EditedCopies::Built& EditedCopies::built(Job& job, const Recipe* recipe) {
  if (const auto known = builds_.find(recipe); known != builds_.end()) return known->second;
  Built made{.edits = list_of(batch_, [](const FileEdit& one) { return &one.edit; })};
  const std::size_t file = batch_.front().file;
  for (bool is_worth_trying = batch_.size() > 1; is_worth_trying;) {
    const EditBundle bundle = program_.source(file).bundle(made.edits);
    const Build build = program_.build(job, program_.with_text(file, bundle.text), recipe, quick_, true);
    made.bundle = build.executable;
    is_worth_trying =
        !made.bundle && drop_refused(made.edits, bundle, program_.name(file),
                                     compiler_errors(build.compiler_output, program_.support()));
  }
  return builds_[recipe] = std::move(made);
}

std::optional<Executable> EditedCopies::executable(Job& job, std::size_t copy, const Recipe* recipe) {
  Built& all = built(job, recipe);
  if (all.edits.at(copy) == nullptr) return std::nullopt;
  if (all.bundle) {
    Executable chosen = *all.bundle;
    chosen.environment.push_back(bundle_switch(copy));
    return chosen;
  }
  if (!all.singles.contains(copy)) {
    const auto& [file, edit] = batch_[copy];
    const Program edited = program_.with_text(file, with_edit(program_.source(file).text(), edit));
    all.singles[copy] = program_.build(job, edited, recipe, quick_).executable;
  }
  return all.singles[copy];
}

}  // namespace judge
