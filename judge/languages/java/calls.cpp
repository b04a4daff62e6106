#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "kinds/call_drivers.hpp"
#include "languages/java/assets.hpp"
#include "languages/java/classes.hpp"
#include "languages/java/parts.hpp"
#include "source/facts.hpp"
#include "source/file_names.hpp"

namespace judge::java {
namespace {

/// What goes before the name of a method in a call from outside. Empty for a type, or in a compact source
/// file.
std::string owner_of(const CallTargets::Home& home) {
  const Outline& code = home.source->code;
  const auto classes = code.classes();
  const auto owner = std::ranges::find(classes, code.enclosing(home.binding->at), &Class::brace);
  if (home.binding->kind == Binding::Kind::Type || code.is_top(home.binding->at) || owner == classes.end()) {
    return "";
  }
  return fmt::format(fmt::runtime(home.binding->kind == Binding::Kind::Method ? "new {}()." : "{}."),
                     code[owner->name].text);
}

/// The classes that the calls need from other packages than the driver's.
std::string imports_for(const Call& call, const CallTargets& targets, const std::string& package) {
  std::string imports;
  for (const std::string& name : CallNames(call, language).free) {
    const NamedSource* source = targets.home_of(name).source;
    const std::string home = source != nullptr ? package_of(source->code) : "";
    if (!home.empty() && home != package) {
      imports += fmt::format("import {}.{};\n", home, stem_of(source->name));
    }
  }
  return imports;
}

/// Lets a call say `sqr(9)`, whatever the student has named the class.
std::string with_java_owners(std::string text, const std::map<std::string, std::string>& owners) {
  const std::string original = text;
  const Code code = read_code(original, language);
  for (std::size_t at = code.tokens.size(); at-- > 0;) {
    const auto owner = owners.find(std::string(code[at].text));
    if (owner != owners.end() && code.is(at + 1, "(") && !code.is(at - 1, ".") && !code.is(at - 1, "new")) {
      text.insert(code[at].offset, owner->second);
    }
  }
  return text;
}

/// A student's own `main` can call a private method, so a call may too. Columns stay as they are.
std::string with_methods_opened(std::string_view source, const std::set<std::string_view>& called,
                                bool may_override) {
  const Code code = read_code(source, language);
  std::string text(source);
  for (std::size_t at = 0; at < code.tokens.size(); ++at) {
    if (!code.is(at, "private")) continue;
    bool is_static = code.is(at - 1, "static");
    std::size_t end = at;
    for (; end < code.tokens.size() && !has_text("(=;{", code[end].text); ++end) {
      is_static = is_static || code.is(end, "static");
    }
    if (code.is(end, "(") && called.contains(code[end - 1].text) && (is_static || !may_override)) {
      text.replace(code[at].offset, code[at].text.size(), code[at].text.size(), ' ');
    }
  }
  return text;
}

void open_called_methods(BuildPlan& plan, const std::vector<Call>& calls) {
  std::string text;
  for (const Call& call : calls) text += call.setup + "\n" + call.expression + "\n";
  const auto called = names_used(read_code(text, language));
  const bool may_override = std::ranges::any_of(
      plan.files, [](const SandboxFile& file) { return has_text(file.content.view(), "extends"); });
  for (SandboxFile& file : plan.files) {
    if (!contains(plan.sources, file.name) || plan.provided_names.contains(file.name)) continue;
    file.content = with_methods_opened(file.content.view(), called, may_override);
  }
}

/// The driver joins the package of the likeliest file that the calls use, where it can reach all that is not
/// private.
std::string package_for_driver(const CallTargets& targets) {
  for (const NamedSource& source : targets.sources()) {
    const auto is_here = [&](const auto& home) { return home.second.source == &source; };
    if (std::ranges::any_of(targets.homes(), is_here)) return package_of(source.code);
  }
  return package_of(targets.sources().front().code);
}

std::string package_line(const std::string& package) {
  return package.empty() ? "" : "package " + package + ";\n";
}

/// Null if no source is one of Java 25's compact files.
SandboxFile* compact_source(BuildPlan& plan) {
  const auto found = std::ranges::find_if(plan.files, [&](const SandboxFile& file) {
    return contains(plan.sources, file.name) && outline_java(file.content.view()).is_compact;
  });
  return found == plan.files.end() ? nullptr : &*found;
}

/// Starts each line of a call that joins a compact file, since javac quotes the line that it complains of.
std::string line_mark(const Call& call) { return fmt::format(" /*{}*/ ", code_name(call)); }

/// No code outside a compact file can name what it declares, so the call becomes a method at the file's end.
/// No line of the file moves.
void join_compact_source(SandboxFile& file, const Call& call, const CallCode& code) {
  std::string text = replace_all(code.imports, "\n", " ") + file.content.str();
  const std::string method = fmt::format("void {}() throws Throwable {{\n{}\n}}", code_name(call),
                                         replace_all(code.body, "JUDGE_REPORT(", "JudgeCalls.JUDGE_REPORT("));
  for (const auto line : split_lines(method)) text += fmt::format("\n{}{}", line_mark(call), line);
  file.content = std::move(text);
}

void leave_compact_source(SandboxFile& file, const Call& call) {
  std::string text;
  for (const auto line : split_lines(file.content.view())) {
    if (!line.starts_with(line_mark(call))) text.append(line).push_back('\n');
  }
  file.content = std::move(text);
}

void put_call_class(BuildPlan& plan, const Call& call, const CallCode& code) {
  const std::string package =
      package_of({find_named(plan.files, "JudgeCalls.java")->content.view(), language});
  put_source(plan, code_name(call) + ".java",
             fmt::format("{}{}import java.util.*;\npublic class {} extends JudgeCalls {{\n"
                         "void make() throws Throwable {{\n{}\n}}\n}}\n",
                         package_line(package), code.imports, code_name(call), code.body));
}

void put_java_call(BuildPlan& plan, const Call& call, const CallCode& code) {
  if (SandboxFile* compact = compact_source(plan)) leave_compact_source(*compact, call);
  put_call_class(plan, call, code);
}

void add_java_calls(BuildPlan& plan, const std::vector<Call>& calls, const CallTargets& targets) {
  open_called_methods(plan, calls);
  const SandboxFile* found = compact_source(plan);
  const std::string compact = found != nullptr ? found->name : "";
  plan.optional_sources.erase(compact);  // No other file can name it, so javac would never look for it.
  const std::string package = package_for_driver(targets);
  for (const char* name : {"JudgeCalls.java", "JudgeValues.java"}) {
    put_source(plan, name, package_line(package) + std::string(java_asset(std::string("call/") + name)));
  }
  std::map<std::string, std::string> owners;
  for (const auto& [name, home] : targets.homes()) owners[name] = owner_of(home);
  for (const Call& call : calls) {
    CallCode code = code_of({.setup = call.setup, .expression = "() -> " + call.expression}, "import ");
    code.body = with_java_owners(code.body, owners);
    code.imports += imports_for(call, targets, package);
    if (const std::string name = targets.missing(call).first(); !name.empty()) {
      code = refusing_code(missing_definition + name);
    } else if (!compact.empty()) {
      join_compact_source(*std::ranges::find(plan.files, compact, &SandboxFile::name), call, code);
      code = {.body = fmt::format("makeInside(\"{}\");", fs::path(compact).stem().string())};
    }
    put_call_class(plan, call, code);
  }
  plan.main_class = package.empty() ? "JudgeCalls" : package + ".JudgeCalls";
}

}  // namespace

const CallSupport call_support{.add_calls = add_java_calls,
                               .put_call = put_java_call,
                               .missing_name = {"cannot find symbol"},
                               .habits = {.has_tuples = false, .prints_loosely = true}};

}  // namespace judge::java
