#include "authoring/kit/carried_judge.hpp"

#include <iconv.h>
#include <link.h>
#include <sys/utsname.h>

#include "authoring/assets.hpp"
#include "base/error.hpp"
#include "base/system.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

/// The C library loads a module for an encoding while a converter is open.
std::vector<std::shared_ptr<void>> open_converters() {
  std::vector<std::shared_ptr<void>> converters;
  for (const char* name : {"UTF-16LE", stated_encoding().c_str()}) {
    iconv_t converter = ::iconv_open("UTF-8", name);
    if (reinterpret_cast<std::intptr_t>(converter) != -1) converters.emplace_back(converter, ::iconv_close);
  }
  return converters;
}

std::vector<fs::path> loaded_libraries() {
  std::vector<fs::path> paths;
  const auto note = [](dl_phdr_info* object, std::size_t, void* found) {
    if (object->dlpi_name[0] == '/') static_cast<decltype(paths)*>(found)->emplace_back(object->dlpi_name);
    return 0;
  };
  ::dl_iterate_phdr(note, &paths);
  return paths;
}

/// The tables that say which module of this folder reads which encoding, as one file.
std::string encoding_tables(const fs::path& folder) {
  std::string tables = try_read_file(folder / "gconv-modules").value_or("");
  for (const auto& more : glob_paths(glob_escaped(folder) + "/gconv-modules.d/*.conf")) {
    tables += read_file(more);
  }
  return tables;
}

}  // namespace

std::string carried_judge_folder() {
  utsname system{};
  ::uname(&system);
  return std::string(".judge/") + system.machine;
}

FileTree carried_judge() {
  const std::string folder = carried_judge_folder() + "/";
  FileTree files{{launcher_name, std::string(authoring_asset("kit/judge.sh"))},
                 {folder + "judge", load_file(own_program())}};
  const auto converters = open_converters();
  for (const fs::path& path : loaded_libraries()) {
    const std::string name = path.filename();
    files[folder + (name.starts_with("ld-") ? "loader" : name)] = load_file(path);
    if (name == "UTF-16.so") files[folder + "gconv-modules"] = encoding_tables(path.parent_path());
  }
  if (!files.contains(folder + "loader")) {
    throw JudgeError("cannot find the dynamic loader that this judge runs on");
  }
  return files;
}

}  // namespace judge
