#include "languages/native/call_units.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "kinds/overloads.hpp"
#include "source/facts.hpp"
#include "source/file_names.hpp"

namespace judge::native {
namespace {

using UsedFiles = std::vector<const NamedSource*>;

bool is_call_header(const NamedSource& source) { return last_extension(source.name).starts_with(".h"); }

bool excludes_namesake(const Outline& code, const Binding& binding) {
  return is_callable_from_outside(code, binding) && !code.nesting(binding.at).in_directive;
}

bool define_one_name(const NamedSource& one, const NamedSource& other) {
  return &one != &other && std::ranges::any_of(one.bindings.all, [&](const Binding& own) {
    return excludes_namesake(one.code, own) &&
           std::ranges::any_of(other.named(one.code[own.at].text), [&](const Binding* its) {
             return excludes_namesake(other.code, *its) &&
                    !are_overloads(one.code, own.at, other.code, its->at);
           });
  });
}

class UnitPlanner {
 public:
  UnitPlanner(const BuildPlan& plan, const CallTargets& targets) : plan_(plan), targets_(targets) {
    for (const NamedSource& source : targets.sources()) {
      const bool is_whole_program = plan.sources.empty() || (plan.sources.size() == 1 && is_compiled(source));
      if (is_whole_program && may_include(source)) place(source);
    }
  }

  void add(const Call& call) {
    const CallNames names(call, *plan_.language->support);
    const UsedFiles files = files_for(names);
    const std::size_t unit = files.empty() ? 0 : place(*files.front());
    for (const NamedSource* file : files) {
      if (!is_call_header(*file)) {
        place(*file);
      } else if (!contains(files_[unit], file)) {
        files_[unit].push_back(file);
      }
    }
    for (const std::string& name : names.called) {
      const auto [source, binding] = targets_.home_of(name);
      if (source != nullptr && is_compiled(*source) && !contains(files_[unit], source)) {
        units_[unit].prototypes += prototype_at(source->code, binding->at);
      }
    }
    units_[unit].calls.push_back(&call);
  }

  std::vector<CallUnit> finish(BuildPlan& plan) {
    for (std::size_t unit = 0; unit < units_.size(); ++unit) {
      std::ranges::stable_sort(files_[unit], {},
                               [](const NamedSource* file) { return is_call_header(*file); });
      for (const NamedSource* file : files_[unit]) {
        units_[unit].includes += fmt::format("#include \"{}\"\n", file->name);
        std::erase(plan.sources, file->name);
        plan.optional_sources.erase(file->name);
      }
    }
    return std::move(units_);
  }

 private:
  bool is_compiled(const NamedSource& source) const { return contains(plan_.sources, source.name); }

  /// Any other file is one that a source includes already.
  bool may_include(const NamedSource& source) const { return is_compiled(source) || is_call_header(source); }

  static std::string prototype_at(const Outline& code, std::size_t name) {
    const auto function = std::ranges::find(code.functions(), name, &Function::name);
    if (function == code.functions().end()) return "";
    std::size_t first = name;
    while (first > function->heading && !code.nesting(first - 1).in_directive) --first;
    return fmt::format("{};\n", code.text_of({first, function->body.first - 1}));
  }

  /// The files of the call's functions come first. Another name adds a file only if those do not have it.
  UsedFiles files_for(const CallNames& names) const {
    UsedFiles files;
    const auto add_file = [&](const NamedSource* file) {
      if (file == nullptr) return;
      const auto includes_it = [&](const NamedSource& one) {
        return may_include(one) && has_text(one.text, fmt::format("{}\"", base_name(file->name)));
      };
      const auto includer = std::ranges::find_if(targets_.sources(), includes_it);
      if (!may_include(*file) && includer != targets_.sources().end()) file = &*includer;
      if (may_include(*file) && !contains(files, file)) files.push_back(file);
    };
    for (const std::string& name : names.called) {
      const auto all = targets_.definitions_of(name, true);
      for (const auto& [source, binding] : all) {
        const CallTargets::Home& first = all.front();
        if (source == first.source ||
            are_overloads(first.source->code, first.binding->at, source->code, binding->at)) {
          add_file(source);
        }
      }
    }
    for (const std::string& name : names.all) {
      const auto has_it = [&](const NamedSource* file) { return global_names(file->code).contains(name); };
      if (std::ranges::any_of(files, has_it)) continue;
      add_file(targets_.home_of(name).source);
      // The methods of a template, or a function that a macro defines, have no home.
      const auto other =
          std::ranges::find_if(targets_.sources(), [&](const NamedSource& one) { return has_it(&one); });
      if (targets_.home_of(name).source == nullptr && other != targets_.sources().end()) add_file(&*other);
    }
    return files;
  }

  bool fits(std::size_t unit, const NamedSource& file) const {
    return std::ranges::none_of(files_[unit],
                                [&](const NamedSource* one) { return define_one_name(*one, file); });
  }

  /// Returns the unit that includes the file.
  std::size_t place(const NamedSource& file) {
    std::size_t unit = 0;
    while (unit < units_.size() && !contains(files_[unit], &file)) ++unit;
    if (unit < units_.size()) return unit;
    for (unit = 0; unit < units_.size() && !fits(unit, file);) ++unit;
    units_.resize(std::max(units_.size(), unit + 1));
    files_.resize(units_.size());
    files_[unit].push_back(&file);
    return unit;
  }

  const BuildPlan& plan_;
  const CallTargets& targets_;
  std::vector<CallUnit> units_ = std::vector<CallUnit>(1);
  std::vector<UsedFiles> files_ = std::vector<UsedFiles>(1);  ///< For each unit.
};

}  // namespace

std::vector<CallUnit> take_call_units(BuildPlan& plan, const std::vector<Call>& calls,
                                      const CallTargets& targets) {
  UnitPlanner planner(plan, targets);
  for (const Call& call : calls) planner.add(call);
  for (const NamedSource& source : targets.sources()) {
    if (!is_call_header(source)) continue;
    Blob& content = std::ranges::find(plan.files, source.name, &SandboxFile::name)->content;
    content = "#pragma once\n#line 1\n" + content.str();
  }
  return planner.finish(plan);
}

}  // namespace judge::native
