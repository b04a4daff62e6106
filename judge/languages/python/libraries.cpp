#include "toolchain/libraries.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include "base/text.hpp"
#include "languages/python/parts.hpp"

namespace judge::python {
namespace {

/// A folder is a package, or else holds modules and packages, as `pip install --target` leaves them.
void survey_modules(const Library& library, Libraries& all) {
  const std::string variable = "PYTHONPATH";
  for (const auto& archive : library.matching("*.whl *.egg *.zip")) add_search_path(all, variable, archive);
  auto modules = library.of_type(".py");
  for (auto& compiled : library.matching("*.cpython-*.so *.abi3.so")) modules.push_back(std::move(compiled));
  if (library.matching("__init__.py").empty()) add_search_folder(all, variable, library.name + "/", modules);
  add_search_folder(all, variable, "", modules);
}

/// Only an import that every run carries out counts, so that none earns time without spending it.
std::string import_scientific_modules(const BuildPlan& plan) {
  static const RE2 import(
      R"((?m)^(?:import|from) +((?:numpy|pandas|matplotlib|scipy|seaborn|sklearn)\b[\w.]*))"
      R"((?: +import +(pyplot))?)",
      RE2::Latin1);
  std::set<std::string> modules;
  for (const SandboxFile& file : plan.files) {
    if (!contains(plan.sources, file.name) && !plan.provided_names.contains(file.name)) continue;
    re2::StringPiece rest(file.content.view().data(), file.content.size());
    for (std::string module, part; RE2::FindAndConsume(&rest, import, &module, &part);) {
      modules.insert(part.empty() ? module : module + "." + part);
    }
  }
  std::string source;
  for (const std::string& module : modules) {
    source += fmt::format("try: __import__('{}')\nexcept Exception: pass\n", module);
  }
  return source;
}

}  // namespace

const LibrarySupport library_support{.survey = survey_modules, .slow_imports = import_scientific_modules};

}  // namespace judge::python
