#include "authoring/kit/autograder.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>
#include <link.h>
#include <sys/auxv.h>
#include <sys/utsname.h>

#include <memory>
#include <set>

#include "authoring/assets.hpp"
#include "authoring/kit/parts.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "base/utf8_locale.hpp"

namespace judge {
namespace {

class ZipWriter {
 public:
  ZipWriter() {
    const auto append = [](archive*, void* bytes, const void* data, std::size_t size) {
      static_cast<std::string*>(bytes)->append(static_cast<const char*>(data), size);
      return static_cast<la_ssize_t>(size);
    };
    check(archive_write_set_format_zip(zip_.get()));
    check(archive_write_set_options(zip_.get(), "zip:compression-level=1"));
    check(archive_write_set_bytes_in_last_block(zip_.get(), 1));
    check(archive_write_open(zip_.get(), &bytes_, nullptr, append, nullptr));
  }

  void add(const std::string& name, std::string_view content, mode_t mode = 0644) {
    constexpr time_t fixed_time = 946'728'000;  // So that packing again gives the same bytes.
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                              archive_entry_free);
    archive_entry_set_pathname(entry.get(), name.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | mode);
    archive_entry_set_size(entry.get(), static_cast<la_int64_t>(content.size()));
    archive_entry_set_mtime(entry.get(), fixed_time, 0);
    check(archive_write_header(zip_.get(), entry.get()));
    if (!content.empty()) check(archive_write_data(zip_.get(), content.data(), content.size()));
  }

  std::string finish() && {
    check(archive_write_close(zip_.get()));
    return std::move(bytes_);
  }

 private:
  void check(la_ssize_t status) const {
    if (status < ARCHIVE_OK) {
      throw JudgeError(fmt::format("cannot make the zip: {}", archive_error_string(zip_.get())));
    }
  }

  Utf8Locale locale_;
  std::string bytes_;
  std::unique_ptr<archive, decltype(&archive_write_free)> zip_{archive_write_new(), archive_write_free};
};

/// Adds the judge with its loader and libraries, so that it does not depend on the distribution that runs it.
void add_this_program(ZipWriter& zip) {
  std::map<std::string, fs::path> libraries;
  const auto note = [](dl_phdr_info* object, std::size_t, void* found) {
    const fs::path path = object->dlpi_name;
    const std::string name = object->dlpi_addr == ::getauxval(AT_BASE) ? "loader" : path.filename().string();
    if (path.is_absolute()) static_cast<decltype(libraries)*>(found)->emplace(name, path);
    return 0;
  };
  ::dl_iterate_phdr(note, &libraries);
  if (!libraries.contains("loader")) {
    throw JudgeError("cannot find the dynamic loader that this judge runs on");
  }
  for (const auto& [name, path] : libraries) zip.add("lib/" + name, load_file(path).view(), 0755);
  zip.add("lib/judge", load_file("/proc/self/exe").view(), 0755);
}

/// The languages that students may use, and those that the problem's checkers are written in.
std::vector<const Language*> needed_languages(const Problem& problem, const Course& course) {
  const auto tests = list_of(problem.tests, [](const TestCase& test) { return TestData{&test}; });
  std::set<const Language*> for_checkers;
  for (const Program* program : judging_programs(problem, tests)) {
    for (const auto& file : program->files) {
      for_checkers.insert(language_of_file(course.languages, file.name));
    }
  }
  std::vector<const Language*> languages;
  for (const Language& language : course.languages) {
    if (language.allowed || for_checkers.contains(&language)) languages.push_back(&language);
  }
  return languages;
}

std::string autograder_settings(const Problem& problem, const std::vector<const Language*>& languages,
                                const std::string& isolation) {
  std::string packages;
  std::string tools;
  for (const Language* language : languages) {
    if (!language->package.empty()) packages += " " + shell_quote(language->package);
    tools += " " + shell_quote(language->tool);
  }
  utsname system{};
  ::uname(&system);
  return fmt::format("problem={}\nisolation={}\nmachine={}\npackages=({} )\ntools=({} )\n",
                     shell_quote(problem.id), shell_quote(isolation), shell_quote(system.machine), packages,
                     tools);
}

}  // namespace

std::string autograder_zip(const Problem& problem, const FileTree& kit, const Course& course,
                           const std::string& course_yaml, const std::string& isolation) {
  ZipWriter zip;
  zip.add("setup.sh", authoring_asset("autograder/setup.sh"), 0755);
  zip.add("run_autograder", authoring_asset("autograder/run_autograder.sh"), 0755);
  zip.add("judge", authoring_asset("autograder/judge.sh"), 0755);
  zip.add("settings.sh", autograder_settings(problem, needed_languages(problem, course), isolation));
  zip.add("problems/course.yaml", course_yaml);
  for (const auto& [name, content] : kit) {
    zip.add(fmt::format("problems/{}/{}", problem.id, name), content.view());
  }
  add_this_program(zip);
  return std::move(zip).finish();
}

}  // namespace judge
