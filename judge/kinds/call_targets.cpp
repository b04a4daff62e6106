#include "kinds/call_targets.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "kinds/call_doubt_wording.hpp"
#include "kinds/overloads.hpp"
#include "kinds/wording.hpp"
#include "source/file_names.hpp"

namespace judge {
namespace {

bool is_definition(const Binding& binding) {
  return binding.kind != Binding::Kind::Variable || !binding.is_data;
}

/// Whether any of the calls has as many arguments for the name as this definition takes.
bool fits_a_call(const CallTargets::Home& home, const std::string& name, const std::vector<Call>& calls) {
  const Outline& callee = home.source->code;
  if (!callee.is(home.binding->at + 1, "(") || home.binding->kind == Binding::Kind::Type) return true;
  return std::ranges::any_of(calls, [&](const Call& call) {
    const std::string text = fmt::format("{{{}\n;({});}}", call.setup, call.expression);
    const Outline code(text, *callee.support);
    for (std::size_t at = 0; at < code.size(); ++at) {
      if (code.is(at, name) && (!code.is(at + 1, "(") || may_call(code, at, callee, home.binding->at))) {
        return true;
      }
    }
    return false;
  });
}

/// Whether the function needs an object, or the name of a namespace, that a bare call does not give.
bool needs_owner(const Outline& code, const Binding& binding) {
  return code.syntax->has_preprocessor ? code.nesting(binding.at).block != no_token
                                       : !is_callable_from_outside(code, binding);
}

/// It counts only for a call that turns out to be unusable.
Message doubt_about_reach(const std::deque<NamedSource>& sources, const std::string& name) {
  Message doubt;
  for (const NamedSource& source : sources) {
    for (const Binding* one : source.named(name)) {
      if (one->is_data || one->kind == Binding::Kind::Import) continue;
      if (one->kind == Binding::Kind::Type || !needs_owner(source.code, *one)) return {};
      if (one->kind == Binding::Kind::Variable) continue;
      doubt = {call_doubt::defined_out_of_reach,
               {{"name", name},
                {"place", fmt::format("{}:{}", escape_line(source.name), source.code[one->at].line)},
                {"only_with", cause::unusable_call.kind}}};
    }
  }
  return doubt;
}

}  // namespace

CallNames::CallNames(const Call& call, const LanguageSupport& support) {
  const bool types_lead = name_rules_of(support).types_lead;
  const std::string text = fmt::format("{}\n;({});", call.setup, call.expression);
  const NamedSource source("", types_lead ? "{\n" + text + "}" : text, support);
  const Outline& code = source.code;
  const auto is_own = [&](const Binding* one) {
    // Where a declaration needs a type, an assignment may be to a variable of the submission's.
    return one->kind != Binding::Kind::Field &&
           (!types_lead || code.role(one->at) == Role::Declared || !one->type.empty());
  };
  const std::size_t expression = code.partner(code.size() - (types_lead ? 3 : 2));
  std::vector<std::string> called_by_setup;
  for (std::size_t at = 0; at < code.size(); ++at) {
    const std::string name(code[at].text);
    if (!code.is_name(at) || is_reserved(code, name)) continue;
    add_once(all, name);
    if (is_member(code, at) || source.bindings.inert.contains(at) ||
        std::ranges::any_of(source.named(name), is_own)) {
      continue;
    }
    add_once(free, name);
    if (code.is(at + 1, "(") || code.is(at - 1, "new")) {
      add_once(at > expression ? called : called_by_setup, name);
    }
  }
  for (const std::string& name : called_by_setup) add_once(called, name);
}

bool is_callable_from_outside(const Outline& code, const Binding& binding) {
  using enum Binding::Kind;
  if (binding.kind == Function || binding.kind == Method) {
    // Where every function lies in a class, a call needs no name for that class.
    return code.syntax->names_files_after_types ? code.nesting(binding.at).depth <= 1
                                                : binding.is_global && binding.kind == Function;
  }
  return binding.is_global && (binding.kind == Type || binding.kind == Variable);
}

CallTargets::CallTargets(BuildPlan& plan, const std::vector<Call>& calls)
    : support_(*plan.language->support), lookup_(support_) {
  for (const std::string& name : plan.sources) {
    lookup_.add(name, find_named(plan.files, name)->content.view());
  }
  for (const SandboxFile& file : plan.files) {
    const std::string extension = last_extension(file.name);
    const bool is_included =
        contains(plan.language->headers, extension) ||
        (syntax_of(support_).has_preprocessor && contains(plan.language->extensions, extension));
    if (is_included && !contains(plan.sources, file.name)) lookup_.add(file.name, file.content.view());
  }
  for (const Call& call : calls) {
    const CallNames names(call, support_);
    for (const std::string& name : names.called) {
      if (!plan.doubt) plan.doubt = doubt_about_reach(sources(), name);
    }
    for (const std::string& name : names.free) {
      if (homes_.contains(name)) continue;
      auto found = definitions_of(name, contains(names.called, name));
      // Where each class has its own overloads, the judge names the class, and the compiler cannot choose.
      const auto fits = [&](const Home& one) { return fits_a_call(one, name, calls); };
      if (found.size() > 1 && syntax_of(support_).names_files_after_types &&
          std::ranges::any_of(found, fits)) {
        std::erase_if(found, std::not_fn(fits));
      }
      if (found.empty()) continue;
      homes_.emplace(name, found.front());
      const Home& first = found.front();
      const NamedSource& used = *first.source;
      const auto rival = std::ranges::find_if(found, [&](const Home& one) {
        const bool is_alike =
            is_definition(*one.binding) &&
            (one.binding->kind == Binding::Kind::Method) == (first.binding->kind == Binding::Kind::Method) &&
            !(syntax_of(support_).has_preprocessor &&
              are_overloads(used.code, first.binding->at, one.source->code, one.binding->at));
        return is_alike && one.source->text != used.text && contains(plan.sources, one.source->name) &&
               !plan.provided_names.contains(one.source->name);
      });
      if (rival != found.end() && contains(names.called, name) && used.name != plan.named_source) {
        plan.doubt = same_definition(used.name, rival->source->name);
      }
    }
  }
}

std::vector<CallTargets::Home> CallTargets::definitions_of(const std::string& name, bool is_called) const {
  const NameRules& rules = lookup_.rules();
  const bool is_librarys = lists_word(rules.library_names, name) || lists_word(rules.value_types, name);
  std::vector<Home> found;
  for (const NamedSource& source : sources()) {
    for (const Binding* one : source.named(name)) {
      if (!is_callable_from_outside(source.code, *one) || (one->is_data && is_called && is_librarys)) {
        continue;
      }
      found.push_back({&source, one});
    }
  }
  std::ranges::stable_sort(found, std::greater(), [](const Home& one) {
    return std::tuple(is_definition(*one.binding), one.binding->kind != Binding::Kind::Variable,
                      one.binding->kind != Binding::Kind::Method);
  });
  return found;
}

/// A macro or an unusual declaration may define any name that stands outside all bodies, unless as a
/// prototype.
bool CallTargets::may_be_defined(const std::string& name) const {
  if (homes_.contains(name)) return true;
  return syntax_of(support_).has_preprocessor &&
         std::ranges::any_of(sources(), [&](const NamedSource& source) {
           const Outline& code = source.code;
           for (std::size_t at = 0; at < code.size(); ++at) {
             if (code[at].text != name || code.nesting(at).block != no_token ||
                 code.nesting(at).in_directive) {
               continue;
             }
             const bool is_prototype = code.is(at + 1, "(") && code.is_any(code.partner(at + 1) + 1, "; ,");
             if (!is_prototype && !source.bindings.inert.contains(at) && !is_member(code, at)) return true;
           }
           return false;
         });
}

MissingNames CallTargets::missing(const Call& call) const {
  const CallNames names(call, support_);
  MissingNames missing;
  for (const std::string& name : call.defines) {
    if (contains(names.free, name) && !may_be_defined(name)) missing.all_of.push_back(name);
  }
  const auto is_own = [&](const std::string& name) {
    if (contains(names.free, name) && may_be_defined(name)) return true;
    // It may also come through a module or a namespace that the call names.
    return !contains(names.called, name) && std::ranges::any_of(sources(), [&](const NamedSource& source) {
      return (lookup_.rules().files_are_modules && stem_of(source.name) == name) ||
             std::ranges::any_of(source.named(name), [](const Binding* one) {
               return one->kind == Binding::Kind::Function ||
                      (one->kind == Binding::Kind::Field && !one->is_data && one->type.empty());
             });
    });
  };
  if (std::ranges::none_of(names.all, is_own)) missing.one_of = names.called;
  return missing;
}

}  // namespace judge
