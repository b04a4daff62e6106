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

/// A course may have replaced the commands with ones that take no options of a JVM.
bool uses_plain_jdk(const Language& language, const Installation& jdk) {
  return language.conventions == Conventions::Java && jdk.tool.filename() == "javac" &&
         !language.compile.empty() && language.compile.front() == "{tool}" &&
         language.run.at(0) == "{tool_folder}/java";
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

const std::vector<std::string>& JavaArchives::options(const Language& language, const Installation& jdk,
                                                      Runner& runner) {
  const std::string digest =
      Fingerprint()(jdk.identity, language.run, archiving_script, toolchain_asset("Usual.java")).digest();
  return options_.get(digest, [&] {
    const fs::path name = digest + ".jsa";
    const fs::path archive = cache_.public_folder() / name;
    try {
      const auto works = [&] {
        return cache_.use_public(name) && jvm_accepts(archive, language, jdk, runner);
      };
      if (works() || (make(name, language, jdk, runner) && works())) return options_to_use(archive);
    } catch (const JudgeError&) {
      return std::vector<std::string>();  // The ordinary commands will fail in the same way, and report it.
    }
    return std::vector<std::string>();
  });
}

void JavaArchives::speed_up(RunRequest& compiler, const Language& language, const Installation& jdk,
                            Runner& runner) {
  // A command that compiles little would lose more by making or checking the archive than it gains.
  constexpr int plain_compilations = 2;
  if (!uses_plain_jdk(language, jdk) || compiler.arguments.front() != jdk.tool ||
      ++compilations_ <= plain_compilations) {
    return;
  }
  for (const auto& option : options(language, jdk, runner)) {
    compiler.arguments.insert(compiler.arguments.begin() + 1, "-J" + option);
  }
}

}  // namespace judge
