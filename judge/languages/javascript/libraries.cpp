#include "toolchain/libraries.hpp"

#include "languages/javascript/parts.hpp"

namespace judge::javascript {
namespace {

/// `import` takes no notice of NODE_PATH, and npm looks for the folder too, so a program gets a link to it.
void survey_packages(const Library& library, Libraries& all) {
  const std::string folder = "node_modules";
  if (library.name == folder) {
    add_search_path(all, "NODE_PATH", folder);
    all.links = {{folder, folder}};
  } else if (!library.matching("package.json *.js *.cjs *.mjs").empty()) {
    add_search_path(all, "NODE_PATH", "");
    if (!all.links.contains(folder)) all.links.emplace(folder + "/" + library.name, library.name);
  }
}

}  // namespace

const LibrarySupport library_support{.survey = survey_packages};

}  // namespace judge::javascript
