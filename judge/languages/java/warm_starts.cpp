#include "languages/java/warm_starts.hpp"

#include <re2/re2.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/wire.hpp"
#include "languages/java/assets.hpp"
#include "source/file_names.hpp"
#include "toolchain/commands.hpp"
#include "toolchain/warm_starts.hpp"

namespace judge::java {
namespace {

bool is_of_call_driver(const SandboxFile& file) {
  const std::string_view name = base_name(file.name);
  return name.starts_with("JudgeCalls") || name.starts_with("JudgeValues");
}

bool any_own(const std::vector<SandboxFile>& files, std::string_view extension,
             const std::function<bool(std::string_view)>& holds) {
  return std::ranges::any_of(files, [&](const SandboxFile& file) {
    return file.name.ends_with(extension) && !is_of_call_driver(file) && holds(file.content.view());
  });
}

/// Whether the first group of some match is none of the allowed words.
bool has_other_than(std::string_view allowed, const RE2& pattern, std::string_view text) {
  re2::StringPiece rest(text.data(), text.size());
  for (std::string found; RE2::FindAndConsume(&rest, pattern, &found);) {
    if (!lists_word(allowed, found)) return true;
  }
  return false;
}

/// Whether a class file names a part of the JDK that keeps state, or that shows how the class was started.
bool reaches_the_jvm(std::string_view code) {
  static const RE2 package(R"(((?:javax?|jdk|sun)(?:/\w+)*)/\w)", RE2::Latin1);
  static const RE2 member(
      "java/lang/(Thread|Runtime[^E]|Process|ClassLoader|IO|Module|Package|Security|StackWalker|StackTrace|"
      "StackOverflow|OutOfMemory)|java/io/(FileDescriptor|Console|Object)|java/util/(Timer|Service|Resource)|"
      "(Identity|Weak)HashMap|identityHashCode|forName|getResource|setDefault|(set|clear)Propert|"
      "getProperties|"
      "parallel|finalize|deleteOnExit|loadLibrary",
      RE2::Latin1);
  return RE2::PartialMatch({code.data(), code.size()}, member) ||
         has_other_than(
             "java/io java/lang java/lang/annotation java/lang/invoke java/lang/runtime java/math "
             "java/nio/charset java/nio/file java/text java/time java/time/format java/util "
             "java/util/function java/util/regex java/util/stream",
             package, code);
}

/// An object without a hash code of its own gets one that depends on all that the JVM has done before. So the
/// order of a hash table with such keys would differ from that in a JVM of its own.
bool may_hash_by_identity(const BuildPlan& plan, const std::vector<SandboxFile>& classes) {
  static const RE2 table("java/util/Hash|toSet|toMap|groupingBy", RE2::Latin1);
  static const RE2 key(R"((?:Map|Set|Hashtable)\s*<\s*([\w.?]+\[?))", RE2::Latin1);
  const auto has_table = [](std::string_view code) {
    return RE2::PartialMatch({code.data(), code.size()}, table);
  };
  const auto has_enum = [](std::string_view code) { return has_text(code, "java/lang/Enum"); };
  const auto has_odd_key = [](std::string_view source) {
    return has_other_than("String Integer Long Short Byte Character Double Float Boolean BigInteger", key,
                          source);
  };
  return any_own(classes, ".class", has_table) &&
         (any_own(classes, ".class", has_enum) || any_own(plan.files, ".java", has_odd_key));
}

class JavaWarmStarts : public WarmStarts {
 public:
  using WarmStarts::WarmStarts;

 private:
  bool has_usual_commands() const override {
    const Language& language = tools_.language;
    const auto runs_code = [](const std::string& word) {
      return word != "-proc:none" &&
             (has_text(word, "-proc") || word.starts_with("-Xplugin") || word.starts_with('@'));
    };
    return tools_.installation.tool.filename() == "javac" && contains(language.compile, "-proc:none") &&
           language.compile.front() == "{tool}" && std::ranges::none_of(language.compile, runs_code) &&
           std::ranges::none_of(language.flags, runs_code) && language.run.at(0) == "{tool_folder}/java" &&
           join(language.run, " ").ends_with(" -cp {program} {main_class}");
  }

  /// Compiled once for each JDK.
  const std::shared_ptr<const ProgramFiles>& own_classes(Runner& runner) {
    return classes_.get("", [&] {
      const std::string stored = tools_.probes.answer("warm " + tools_.installation.digest, [&] {
        const BuildPlan plan{.language = &tools_.language,
                             .files = {{"Warm.java", std::string(java_asset("warm/Warm.java"))}},
                             .sources = {"Warm.java"}};
        WireWriter writer;
        for (const SandboxFile& file : run_probe(runner, compile_request(plan, tools_.installation)).files) {
          if (file.name.ends_with(".class")) writer(file.name, file.content.view());
        }
        return writer.bytes();
      });
      if (stored.empty()) throw JudgeError("this JDK cannot compile the judge's own classes");
      ProgramFiles classes{"warm " + tools_.installation.digest};
      for (WireReader reader(stored); !reader.at_end();) {
        classes.files.push_back({reader.next<std::string>(), reader.next<std::string>()});
      }
      return std::make_shared<const ProgramFiles>(std::move(classes));
    });
  }

  bool has_resident_compiler() const override { return true; }

  ResidentCall as_resident(const std::vector<std::string>& plain, Runner& runner) override {
    ResidentCall call{{{tools_.installation.tool_folder / "java"}, own_classes(runner)}};
    std::vector<std::string>& words = call.command.words;
    for (const std::string& word : std::span(plain).subspan(1)) {
      word.starts_with("-J") ? words.push_back(word.substr(2)) : call.arguments.push_back(word);
    }
    words.insert(words.end(), {"-cp", std::string(program_folder), "judge_start.Warm$Javac"});
    return call;
  }

  void add_host(const BuildPlan& plan, Executable& executable, Runner& runner) override {
    const std::vector<SandboxFile>& classes = executable.files->files;
    const bool has_other_classes = executable.command.end()[-2] != program_folder;
    if (!has_other_classes && !any_own(classes, ".class", reaches_the_jvm) &&
        !may_hash_by_identity(plan, classes)) {
      set_host(executable, own_classes(runner)->files, {"judge_start.Warm$Host"});
    }
  }

  BuildPlan counting_probe() const override {
    BuildPlan plan = plan_probe(tools_.language, R"(class Probe {
      static int runs;
      public static void main(String[] words) throws Exception {
        System.out.println(String.valueOf(++runs).concat(" ").concat(String.valueOf(System.in.read() - '0')));
        System.in.close();
        System.out.close();
      }
    })");
    plan.main_class = "Probe";
    return plan;
  }

  OnceMap<std::shared_ptr<const ProgramFiles>> classes_;
};

}  // namespace

std::unique_ptr<SpeedUps> make_warm_starts(const SpeedUps::Tools& tools) {
  return make_speed_ups<JavaWarmStarts>(tools);
}

}  // namespace judge::java
