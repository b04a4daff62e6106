#include "kinds/frameworks.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "kinds/driving.hpp"
#include "kinds/unit_mending.hpp"
#include "kinds/wording.hpp"
#include "source/facts.hpp"
#include "source/imports.hpp"

namespace judge {
namespace {

/// Gives a probe the framework's libraries.
class ProbeDriver : public Driver {
 public:
  explicit ProbeDriver(const Framework& framework) : framework_(framework) {}

  std::string identity() const override { return framework_.name; }

  void adapt(BuildPlan& plan) const override {
    plan.main_file = plan.sources.front();
    plan.main_class = "Main";
    plan.last_arguments = framework_.libraries;
  }

 private:
  const Framework& framework_;
};

class UnitDriver : public Driver {
 public:
  UnitDriver(const Framework& framework, SourceFile file) : framework_(framework), file_(std::move(file)) {}

  std::string identity() const override { return framework_.name + " " + file_.name; }
  const SourceFile* test_file() const override { return &file_; }

  void adapt(BuildPlan& plan) const override {
    const UnitSupport& units = units_of(framework_);
    if (plan.language->support->units == &units) return units.adapt(plan, framework_, file_);
    plan.refusal = {cause::no_units_in_language,
                    {{"framework", framework_.name}, {"language", plan.language->name}}};
  }

  bool mend(BuildPlan& plan, std::string_view messages) const override {
    return mend_unit_build(plan, messages, framework_, file_.name);
  }

 private:
  const Framework& framework_;
  SourceFile file_;
};

std::string imported_names(const Code& code) {
  return join(list_of(imports_of(code), [](const Import& import) { return std::string(import.name); }), " ");
}

}  // namespace

std::vector<const Framework*> frameworks() {
  std::vector<const Framework*> all;
  for (const LanguageSupport* support : language_supports()) {
    if (support->units == nullptr) continue;
    for (const Framework& framework : support->units->frameworks) {
      if (framework.family == support->family) all.push_back(&framework);
    }
  }
  return all;
}

std::vector<std::string> framework_ids() {
  std::vector<std::string> ids;
  for (const Framework* framework : frameworks()) add_once(ids, framework->id);
  return ids;
}

const UnitSupport& units_of(const Framework& framework) { return *support_named(framework.family).units; }

const Framework* framework_of(const SourceFile& file, const LanguageSupport& support, std::string_view id) {
  if (support.units == nullptr) return nullptr;
  const std::string text = decode_source(file.content.view());
  const auto text_with_signs = support.units->text_with_signs;
  const std::string used =
      (text_with_signs != nullptr ? text_with_signs : imported_names)(read_code(text, support));
  const Framework* named = nullptr;
  for (const Framework& framework : support.units->frameworks) {
    if (framework.family != support.family || (!id.empty() && framework.id != id)) continue;
    const auto shows = [&](const std::string& sign) { return has_text(used, sign); };
    if (framework.signs.empty() || std::ranges::any_of(framework.signs, shows)) return &framework;
    if (!id.empty()) named = &framework;
  }
  return named;
}

const Language* language_of(const Framework& framework, const std::vector<Language>& languages) {
  const auto found = std::ranges::find(languages, &support_named(framework.family), &Language::support);
  return found == languages.end() ? nullptr : &*found;
}

std::string missing_framework(const Framework& framework) {
  return fmt::format("{} is not installed, or does not work; run: sudo apt-get install {}", framework.name,
                     framework.package);
}

void require_framework(Engine& engine, Job& job, const Framework& framework, const Language& language) {
  const Program probe{.files = {{"Main" + language.extensions.front(), framework.probe}}};
  BuildOptions options{.is_submission = false};
  options.driver = std::make_shared<ProbeDriver>(framework);
  const Build build = engine.toolchain().build(job.tools, engine.toolchain().plan(probe, options));
  if (build.executable) {
    RunRequest request = build.executable->request(256 * MiB);
    request.limits.cpu = request.limits.wall = 20s;
    if (job.submission.run(request).succeeded()) return;
  }
  throw JudgeError(missing_framework(framework));
}

Harness new_harness(const BuildPlan& plan, const Framework& framework) {
  return {{.language = plan.language, .is_submission = false}, missing_framework(framework)};
}

void drop_own_tests(BuildPlan& plan, const Framework& framework) {
  std::erase_if(plan.sources, [&](const std::string& name) {
    return !plan.provided_names.contains(name) &&
           framework_of({name, find_named(plan.files, name)->content}, support_named(framework.family), "") !=
               nullptr;
  });
}

std::shared_ptr<const Driver> unit_driver(const Framework& framework, SourceFile file) {
  return std::make_shared<UnitDriver>(framework, std::move(file));
}

}  // namespace judge
