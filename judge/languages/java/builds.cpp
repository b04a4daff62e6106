#include "base/text.hpp"
#include "languages/java/classes.hpp"
#include "languages/java/parts.hpp"
#include "languages/java/source_path.hpp"
#include "languages/java/warm_starts.hpp"
#include "source/facts.hpp"
#include "source/file_names.hpp"
#include "toolchain/build_support.hpp"

namespace judge::java {
namespace {

std::string public_class(std::string_view text) { return outline_java(text).public_class; }

void find_main_class(BuildPlan& plan, const Source*) {
  const SandboxFile* file = find_named(plan.files, plan.main_file);
  if (file == nullptr) return;
  const std::string_view stem = stem_of(plan.original_name_of(file->name));
  plan.main_class = outline_java(file->content.view(), stem).main_class;
  if (plan.main_class.empty()) plan.main_class = stem_of(file->name);
}

}  // namespace

const BuildSupport class_builds{.loads_resources = true,
                                .required_stem = public_class,
                                .fit_to_provided = join_package_of_tests,
                                .follow_layout = find_main_class,
                                .build_needed = build_from_source_path,
                                .speed_ups = make_warm_starts};

const BuildSupport build_support{.loads_resources = true};

}  // namespace judge::java
