#include "toolchain/java_archives.hpp"

#include <sys/stat.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "model/fingerprint.hpp"
#include "toolchain/assets.hpp"
#include "toolchain/commands.hpp"

namespace judge {
namespace {

constexpr const char* archives_folder = "java";

/// Archives the classes of the list that $1 names. The JDK's usual list is added to it, so its numbering must
/// go. Only G1 archives objects too.
constexpr const char* archiving_script = R"(set -e
java -Xlog:disable -version
javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-Xmx256m -J-XX:DumpLoadedClassList=compiler -d classes Usual.java
java -XX:+UseSerialGC -Xmx256m -XX:DumpLoadedClassList=runtime -cp classes Usual
sed '/Usual/d; / source: /d; s/ id: .*//' "$1" > list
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

fs::path JavaArchives::folder() const { return cache_.public_folder() / archives_folder; }

bool JavaArchives::make(Use use, const fs::path& name, const Language& language, const Installation& jdk,
                        Runner& runner) {
  const BuildPlan plan{.language = &language,
                       .files = {{"Usual.java", std::string(toolchain_asset("Usual.java"))}}};
  RunRequest request = compile_request(plan, jdk);
  request.arguments = {"/bin/sh", "-c", archiving_script, "sh",
                       use == Use::Compiler ? "compiler" : "runtime"};
  request.limits.cpu = request.limits.wall = 60s;
  request.collect = {"archive"};
  const RunResult run = runner.run(request);
  const Blob* archive = run.file("archive");
  // A program may run as another user.
  return run.succeeded() && archive != nullptr && cache_.put_public(name, archive->view()) &&
         ::chmod(folder().c_str(), 0755) == 0;
}

const std::vector<std::string>& JavaArchives::options(Use use, const Language& language,
                                                      const Installation& jdk, Runner& runner) {
  const std::string digest = Fingerprint()(jdk.identity, use == Use::Compiler, language.run, archiving_script,
                                           toolchain_asset("Usual.java"))
                                 .digest();
  return options_.get(digest, [&] {
    const fs::path name = fs::path(archives_folder) / (digest + ".jsa");
    const fs::path archive = cache_.public_folder() / name;
    try {
      const auto works = [&] {
        return cache_.use_public(name) && jvm_accepts(archive, language, jdk, runner);
      };
      if (works() || (make(use, name, language, jdk, runner) && works())) return options_to_use(archive);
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
  for (const auto& option : options(Use::Compiler, language, jdk, runner)) {
    compiler.arguments.insert(compiler.arguments.begin() + 1, "-J" + option);
  }
}

// Even a single program gets the archive. It moves the JVM's identity hash codes, as other options do, and
// the order of a HashSet of enums must not depend on what was graded before.
void JavaArchives::speed_up(Executable& program, const Installation& jdk, Runner& runner) {
  if (!uses_plain_jdk(*program.language, jdk)) return;
  const auto& added = options(Use::Runtime, *program.language, jdk, runner);
  if (added.empty()) return;
  program.command.insert(program.command.begin() + 1, added.begin(), added.end());
  // By default the JVM compiles much of its own start-up code, too late to be of use. Long loops and the
  // optimising compiler keep their thresholds, and the archive makes up for the calls that are interpreted.
  program.command.insert(program.command.begin() + 1,
                         {"-XX:Tier3InvocationThreshold=1000", "-XX:Tier3MinInvocationThreshold=500",
                          "-XX:Tier3CompileThreshold=6000"});
  program.readable.push_back(folder());
}

}  // namespace judge
