#include "languages/native/archive.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "source/compiler_messages.hpp"
#include "toolchain/commands.hpp"
#include "toolchain/compiler_output.hpp"

namespace judge::native {
namespace {

constexpr const char* archive_file = "judge-parts.a";

/// Keeps clang from warning of the linker's options where it only compiles, and the other way round.
constexpr const char* allow_unused_options = "-Wno-unused-command-line-argument";

struct ObjectFile {
  std::string source;
  SandboxFile file;
};

using ObjectFiles = std::vector<ObjectFile>;

ObjectFiles joined(ObjectFiles first, const ObjectFiles& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

class ArchiveBuild {
 public:
  ArchiveBuild(const BuildPlan& plan, const Compiler& compiler) : plan_(plan), compiler_(compiler) {}

  Compilation build() && {
    for (const std::string& source : plan_.sources) {
      if (!plan_.optional_sources.contains(source)) compile(*find_named(plan_.files, source), required_);
    }
    if (failure_) return {*failure_};
    ObjectFiles optional;
    for (const std::string& source : plan_.sources) {
      if (plan_.optional_sources.contains(source)) compile(*find_named(plan_.files, source), optional);
    }
    if (failure_ && ran_out(*failure_)) return {*failure_};
    // A source that nothing names may still have a constructor, which an archive would lose.
    if (failure_) {
      if (RunResult run = link(joined(required_, optional), {}); run.succeeded()) {
        return finish(std::move(run));
      }
    }
    RunResult run = link(required_, optional);
    if (run.succeeded()) return finish(run, doubt_about(run, optional));
    const std::optional<RunResult> own_failure = failure_;
    ObjectFiles spares;
    for (const SandboxFile& spare : spares_besides(plan_, broken_)) compile(spare, spares);
    if (!spares.empty()) {
      if (RunResult again = link(required_, joined(optional, spares)); again.succeeded()) {
        return finish(again, doubt_about(again, spares, optional));
      }
    }
    // What the linker misses is most likely in a source that did not compile.
    return own_failure ? Compilation{*own_failure} : finish(std::move(run));
  }

 private:
  void compile(const SandboxFile& source, ObjectFiles& objects) {
    BuildPlan alone = plan_;
    put_file(alone, source.name, source.content);
    alone.sources = {source.name};
    alone.first_command.clear();
    alone.harness.reset();
    alone.runs_plainly = true;
    std::erase_if(alone.last_arguments, [](const std::string& word) { return word.ends_with(".o"); });
    alone.last_arguments.insert(alone.last_arguments.begin(), {"-c", allow_unused_options});
    if (const auto option = std::ranges::find(alone.last_arguments, "-x");
        option != alone.last_arguments.end()) {
      alone.last_arguments.erase(option, option + 2);
    }
    RunResult run = compiler_.compile(alone);
    if (const Blob* object = run.succeeded() ? run.file(binary_name) : nullptr) {
      objects.push_back({source.name, {fmt::format("judge-part-{}.o", ++count_), *object}});
      if (contains(plan_.sources, source.name)) warnings_ += run.errors;
      return;
    }
    broken_.push_back(source.name);
    if (failure_ && !ran_out(run)) {
      failure_->errors += run.errors;
    } else {
      failure_ = std::move(run);
    }
  }

  Blob archive_of(const ObjectFiles& objects) const {
    const BuildPlan plan{.language = plan_.language, .files = list_of(objects, &ObjectFile::file)};
    const RunResult run =
        compiler_.run_script(plan, fmt::format(R"sh("$("$0" -print-prog-name=ar)" rcs {} {})sh", binary_name,
                                               join(list_of(plan.files, &SandboxFile::name), " ")));
    const Blob* archive = run.file(binary_name);
    if (archive == nullptr) {
      throw JudgeError("ar could not make an archive: " + shorten(trim(run.errors), 300));
    }
    return *archive;
  }

  /// The linker lists on standard output the members of the archive that it takes.
  RunResult link(const ObjectFiles& whole, const ObjectFiles& archived) const {
    BuildPlan plan = plan_;
    plan.runs_plainly = true;
    plan.sources = {"-x", "none", allow_unused_options, "-Wl,-t,-t"};
    for (const ObjectFile& object : whole) {
      plan.files.push_back(object.file);
      plan.sources.push_back("./" + object.file.name);
    }
    if (archived.empty()) return compiler_.compile(plan);
    put_file(plan, archive_file, archive_of(archived));
    plan.sources.push_back(fmt::format("./{}", archive_file));
    // A driver's objects come after the sources, and may need more of the archive.
    plan.last_arguments.insert(plan.last_arguments.end(), {"-x", "none", archive_file, "-lm"});
    return compiler_.compile(plan);
  }

  /// The linker takes the first member that has a symbol. If it takes others from the reversed archive, then
  /// two sources could serve.
  Message doubt_about(const RunResult& run, ObjectFiles objects, const ObjectFiles& before = {}) const {
    const auto takes = [](const RunResult& link, const ObjectFile& object) {
      return has_text(link.output.view(), object.file.name);
    };
    const auto taken = std::ranges::count_if(objects, [&](const auto& object) { return takes(run, object); });
    if (taken == 0 || taken == std::ssize(objects)) return {};
    std::ranges::reverse(objects);
    const RunResult other = link(required_, joined(before, objects));
    const auto only_in = [&](const RunResult& one, const RunResult& two) {
      return std::ranges::find_if(objects,
                                  [&](auto& object) { return takes(one, object) && !takes(two, object); });
    };
    const auto used = only_in(run, other);
    const auto unused = only_in(other, run);
    if (!other.succeeded() || used == objects.end() || unused == objects.end()) return {};
    return same_definition(used->source, unused->source);
  }

  Compilation finish(RunResult run, Message doubt = {}) const {
    run.output = {};
    run.errors.insert(0, warnings_);
    return {std::move(run), std::move(doubt)};
  }

  const BuildPlan& plan_;
  const Compiler& compiler_;
  ObjectFiles required_;
  std::vector<std::string> broken_;
  std::optional<RunResult> failure_;  ///< Has the messages about all the broken sources.
  std::string warnings_;
  int count_ = 0;
};

}  // namespace

Compilation link_from_archive(const BuildPlan& plan, const RunResult& plain, const Compiler& compiler) {
  const auto is_named = [&](const std::string& source) { return has_text(plain.errors, source); };
  const auto is_linkers = [](const CompilerMessage& error) { return !error.tool.empty(); };
  if (std::ranges::none_of(plan.optional_sources, is_named) &&
      std::ranges::none_of(compiler_errors(plain.errors, *plan.language->support), is_linkers)) {
    return {plain};
  }
  return ArchiveBuild(plan, compiler).build();
}

}  // namespace judge::native
