#include "kinds/call_forms.hpp"

#include <set>

#include "base/text.hpp"
#include "model/fingerprint.hpp"
#include "source/decoding.hpp"

namespace judge {
namespace {

std::string read_call_expression(const Yaml& value) {
  std::string expression = replace_all(trim(value.text()), "\n", " ");
  if (expression.ends_with(';')) expression.pop_back();
  if (expression.empty()) value.fail("write the call here, as in \"sqr(9)\"");
  return expression;
}

CallForms read_call_expressions(const Yaml& value, const std::vector<Language>& languages) {
  if (!value.is_map()) return {{"", {.expression = read_call_expression(value)}}};
  std::vector<std::string> ids;
  for (const Language& language : languages) {
    if (language.support->calls != nullptr) ids.push_back(language.id);
  }
  CallForms forms;
  for (const auto& [key, form] : value.entries()) {
    key.require_among(key.text(), ids, "a call cannot be in the language");
    forms[key.text()].expression = read_call_expression(form);
  }
  if (forms.empty()) value.fail("give the call in at least one language");
  return forms;
}

void read_setups(const Yaml& value, CallForms& forms) {
  if (!value.is_map()) {
    for (auto& [language, call] : forms) call.setup = value.text();
    return;
  }
  for (const auto& [key, setup] : value.entries()) {
    if (!forms.contains(key.text())) {
      key.fail("'call' has no form for this language; give it one for each setup");
    }
    forms.at(key.text()).setup = setup.text();
  }
}

/// The call's names that are functions or types of the reference's own.
std::vector<std::string> defined_by_reference(const TestEntry& entry, const CallForms& forms) {
  std::set<std::string> names;
  if (!entry.problem.reference) return {};
  for (const SourceFile& file : entry.problem.reference->files) {
    const Language* language = language_of_file(entry.languages, file.name);
    const Call* call = language != nullptr ? form_for(forms, *language) : nullptr;
    if (call == nullptr || language->support->calls == nullptr) continue;
    const NamedSource source(file.name, decode_source(file.content.view()), *language->support);
    for (const std::string& name : CallNames(*call, *language->support).free) {
      const auto is_own = [&](const Binding* one) {
        return one->kind != Binding::Kind::Variable && is_callable_from_outside(source.code, *one);
      };
      if (std::ranges::any_of(source.named(name), is_own)) names.insert(name);
    }
  }
  return {names.begin(), names.end()};
}

}  // namespace

CallForms read_call_forms(const TestEntry& entry) {
  CallForms forms = read_call_expressions(entry.keys.at("call"), entry.languages);
  if (const auto setup = entry.keys.find("setup")) read_setups(*setup, forms);
  const auto stated = entry.keys.find("defines");
  const auto defines = stated ? stated->words() : defined_by_reference(entry, forms);
  Fingerprint fingerprint;
  for (const auto& [language, call] : forms) fingerprint(language, call.setup, call.expression);
  const std::string id = fingerprint(defines).digest().substr(0, 16);
  std::string text;
  for (auto& [language, call] : forms) {
    call.id = id;
    call.defines = defines;
    text += call.setup + "\n" + call.expression + "\n";
  }
  for (const std::string& name : stated ? defines : std::vector<std::string>()) {
    if (!has_text(text, name)) {
      stated->fail("the call does not use " + in_quotes(name) + "; list only its names");
    }
  }
  return forms;
}

void pack_call_forms(const CallForms& forms, KitEntry& entry) {
  for (const auto& [language, call] : forms) {
    const auto place = [&, &id = language](const char* key) {
      return id.empty() ? entry.keys[key] : entry.keys[key][id];
    };
    if (!call.setup.empty()) place("setup") = call.setup;
    place("call") = call.expression;
  }
  const auto& defines = forms.begin()->second.defines;
  if (!defines.empty()) entry.keys["defines"] = defines;
}

}  // namespace judge
