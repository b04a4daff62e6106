#include "toolchain/java_archives.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "model/fingerprint.hpp"
#include "toolchain/assets.hpp"
#include "toolchain/commands.hpp"

namespace judge {
namespace {

/// Archives the classes that the compiler loads. The JDK's usual list is added to it, so its numbering must
/// go. Only G1 archives objects too.
constexpr const char* archiving_script = R"(set -e
java -Xlog:disable -version
javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-Xmx256m -J-XX:DumpLoadedClassList=compiler -d classes Usual.java
sed '/Usual/d; / source: /d; s/ id: .*//' compiler > list
java -Xshare:dump -XX:+UseG1GC -Xmx256m -XX:ExtraSharedClassListFile=list -XX:SharedArchiveFile=archive
)";

fs::path archive_name(const Language& language, const Installation& jdk) {
  return Fingerprint()(jdk.identity, language.run, archiving_script, toolchain_asset("Usual.java")).digest() +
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

}  // namespace

bool JavaArchives::make(const fs::path& name, const Language& language, const Installation& jdk,
                        Runner& runner) {
  const BuildPlan plan{.language = &language,
                       .files = {{"Usual.java", std::string(toolchain_asset("Usual.java"))}}};
  RunRequest request = compile_request(plan, jdk);
  request.arguments = {"/bin/sh", "-c", archiving_script};
  request.limits.cpu = request.limits.wall = 60s;
  request.collect = {"archive"};
  const RunResult run = runner.run(request);
  const Blob* archive = run.file("archive");
  return run.succeeded() && archive != nullptr && cache_.put_public(name, archive->view());
}

bool JavaArchives::applies_to(const Language& language, const Installation& jdk) {
  return language.conventions == Conventions::Java && jdk.tool.filename() == "javac" &&
         contains(language.compile, "{flags}") && language.compile.front() == "{tool}" &&
         language.run.at(0) == "{tool_folder}/java";
}

const std::string& JavaArchives::fault(const Language& language, const Installation& jdk, Runner& runner) {
  const fs::path name = archive_name(language, jdk);
  return faults_.get(name, [&]() -> std::string {
    const auto works = [&] {
      return cache_.use_public(name) && jvm_accepts(cache_.public_folder() / name, language, jdk, runner);
    };
    try {
      if (works()) return "";
      if (!make(name, language, jdk, runner)) return "the JDK could not make an archive";
      return works() ? "" : "the JVM refuses the archive that it made";
    } catch (const JudgeError& error) {
      return error.what();
    }
  });
}

void JavaArchives::use_in(BuildPlan& plan, const Installation& jdk, Runner& runner) {
  // A command that compiles little would lose more by making or checking the archive than it gains.
  constexpr int plain_compilations = 2;
  const Language& language = *plan.language;
  if (++compilations_ <= plain_compilations || !fault(language, jdk, runner).empty()) return;
  for (const auto& option : options_to_use(cache_.public_folder() / archive_name(language, jdk))) {
    plan.flags.push_back("-J" + option);
  }
}

}  // namespace judge
