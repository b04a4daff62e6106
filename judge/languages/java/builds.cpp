#include <atomic>

#include "base/error.hpp"
#include "base/text.hpp"
#include "languages/java/assets.hpp"
#include "languages/java/classes.hpp"
#include "languages/java/parts.hpp"
#include "languages/java/source_path.hpp"
#include "model/fingerprint.hpp"
#include "source/facts.hpp"
#include "source/file_names.hpp"
#include "toolchain/build_support.hpp"
#include "toolchain/commands.hpp"

namespace judge::java {
namespace {

std::string public_class(std::string_view text) { return outline_java(text).public_class; }

void find_main_class(BuildPlan& plan, const Source*) {
  const SandboxFile* file = find_named(plan.files, plan.main_file);
  if (file == nullptr) return;
  const auto renamed = plan.original_names.find(file->name);
  const std::string_view stem = stem_of(renamed != plan.original_names.end() ? renamed->second : file->name);
  plan.main_class = outline_java(file->content.view(), stem).main_class;
  if (plan.main_class.empty()) plan.main_class = stem_of(file->name);
}

/// Archives the classes that the compiler loads. The JDK's usual list is added to it, so its numbering must
/// go. Only G1 archives objects too.
constexpr const char* archiving_script = R"(set -e
java -Xlog:disable -version
javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-Xmx256m -J-XX:DumpLoadedClassList=compiler -d classes Usual.java
sed '/Usual/d; / source: /d; s/ id: .*//' compiler > list
java -Xshare:dump -XX:+UseG1GC -Xmx256m -XX:ExtraSharedClassListFile=list -XX:SharedArchiveFile=archive
)";

fs::path archive_name(const Language& language, const Installation& jdk) {
  return Fingerprint()(jdk.identity, language.run, archiving_script, java_asset("Usual.java")).digest() +
         ".jsa";
}

/// A JVM that refuses an archive says so on standard output, unless its log is off.
std::vector<std::string> options_to_use(const fs::path& archive) {
  return {"-XX:SharedArchiveFile=" + archive.string(), "-Xlog:cds*=off"};
}

/// Whether the language's own command can use the archive in the sandbox, and finds its checksums right.
bool jvm_accepts(const fs::path& archive, const Language& language, const Installation& jdk, Runner& runner) {
  const BuildPlan plan{
      .language = &language, .key = "no program", .main_class = "-version", .flags = language.flags};
  RunRequest request = make_executable(plan, jdk, {}).request(256 * MiB);
  std::vector<std::string> options = options_to_use(archive);
  options.insert(options.end(), {"-Xshare:on", "-XX:+VerifySharedSpaces"});
  request.arguments.insert(request.arguments.begin() + 1, options.begin(), options.end());
  request.readable.push_back(archive.parent_path());
  request.limits.cpu = request.limits.wall = language.compile_time;
  request.permissions = tool_permissions;
  return runner.run(request).succeeded();
}

/// Class-data archives, from which `javac` maps the JDK's classes instead of parsing them. They are made from
/// a program of the judge's own, so they hold nothing of a student's.
///
/// Runs get no archive, because one moves identity hash codes, and with them the order of a HashSet of enums.
class ClassArchive : public SpeedUps {
 public:
  using SpeedUps::SpeedUps;

  void quicken(BuildPlan& plan, Runner& runner) override {
    // A command that compiles little would lose more by making or checking the archive than it gains.
    constexpr int plain_compilations = 2;
    if (!applies() || ++compilations_ <= plain_compilations || !fault(runner).empty()) return;
    for (const auto& option : options_to_use(path())) plan.flags.push_back("-J" + option);
  }

  std::vector<SpeedUpCheck> check(Runner& runner) override {
    return {try_speed_up("class-archive", "class archive", applies() ? "" : "the course has its own commands",
                         [&] { return fault(runner); })};
  }

 private:
  /// A course may have replaced the commands with ones that take no options of a JVM.
  bool applies() const {
    const Language& language = tools_.language;
    return tools_.installation.tool.filename() == "javac" && contains(language.compile, "{flags}") &&
           language.compile.front() == "{tool}" && language.run.at(0) == "{tool_folder}/java";
  }

  fs::path path() const { return tools_.cache.public_folder() / name_; }

  bool make(Runner& runner) {
    const BuildPlan plan{.language = &tools_.language,
                         .files = {{"Usual.java", std::string(java_asset("Usual.java"))}}};
    RunRequest request = compile_request(plan, tools_.installation);
    request.arguments = {"/bin/sh", "-c", archiving_script};
    request.limits.cpu = request.limits.wall = 60s;
    request.collect = {"archive"};
    const RunResult run = runner.run(request);
    const Blob* archive = run.file("archive");
    return run.succeeded() && archive != nullptr && tools_.cache.put_public(name_, archive->view());
  }

  /// Why no archive works with this JDK; empty if one does. It is made if need be.
  const std::string& fault(Runner& runner) {
    return faults_.get("", [&]() -> std::string {
      const auto works = [&] {
        return tools_.cache.use_public(name_) &&
               jvm_accepts(path(), tools_.language, tools_.installation, runner);
      };
      try {
        if (works()) return "";
        if (!make(runner)) return "the JDK could not make an archive";
        return works() ? "" : "the JVM refuses the archive that it made";
      } catch (const JudgeError& error) {
        return error.what();
      }
    });
  }

  const fs::path name_ = archive_name(tools_.language, tools_.installation);
  OnceMap<std::string> faults_;
  std::atomic<int> compilations_ = 0;
};

}  // namespace

const BuildSupport class_builds{.loads_resources = true,
                                .required_stem = public_class,
                                .fit_to_provided = join_package_of_tests,
                                .follow_layout = find_main_class,
                                .build_needed = build_from_source_path,
                                .speed_ups = make_speed_ups<ClassArchive>};

const BuildSupport build_support{.loads_resources = true};

}  // namespace judge::java
