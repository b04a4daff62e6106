#include "toolchain/libraries.hpp"

#include "languages/native/parts.hpp"
#include "source/file_names.hpp"
#include "toolchain/build_support.hpp"

namespace judge::native {
namespace {

/// With these variables, unlike with CPATH, a header's warnings are not the student's.
void survey_headers_and_binaries(const Library& library, Libraries& all) {
  const auto headers = library.of_type(".h .hh .hpp .hxx");
  for (const char* variable : {"C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "CMAKE_INCLUDE_PATH"}) {
    for (const std::string& folder : {library.name + "/include/", library.name + "/", std::string()}) {
      add_search_folder(all, variable, folder, headers);
    }
  }
  for (const auto& path : library.matching("*.a lib*.so lib*.so.* lib/*.a lib/lib*.so lib/lib*.so.*")) {
    for (const char* variable : {"LIBRARY_PATH", "LD_LIBRARY_PATH", "CMAKE_LIBRARY_PATH"}) {
      add_search_folder(all, variable, std::string(folder_part(path)), {path});
    }
    all.linked.push_back(path);
  }
}

/// In a group, the order of the archives does not matter.
void link_libraries(const Libraries& all, BuildPlan& plan) {
  if (all.linked.empty() || !builds_of(*plan.language).links_objects) return;
  std::vector<std::string>& words = plan.last_arguments;
  words.emplace_back("-Wl,--start-group");
  for (const std::string& path : all.linked) {
    words.insert(words.end(), {"-L" + library_path(folder_part(path)), "-l:" + std::string(base_name(path))});
  }
  words.insert(words.end(), {"-lm", "-Wl,--end-group"});
}

}  // namespace

const LibrarySupport library_support{.survey = survey_headers_and_binaries, .add_to_build = link_libraries};

}  // namespace judge::native
