#include "languages/native/precompiled.hpp"

#include <utility>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "languages/native/assets.hpp"
#include "languages/native/includes.hpp"
#include "languages/native/parts.hpp"
#include "toolchain/commands.hpp"
#include "toolchain/project_layouts.hpp"

namespace judge::native {
namespace {

// A set's file is named after its headers, so that listing the folder tells what there is.
std::string spell_set(const HeaderSet& set) {
  return replace_all(join({set.begin(), set.end()}, ","), "/", "%");
}

HeaderSet parse_set(std::string_view spelling) {
  HeaderSet set;
  for (const auto name : split(spelling, ',')) set.insert(replace_all(name, "%", "/"));
  return set;
}

std::string text_of(const HeaderSet& set) {
  if (set.contains(light_library)) return light_header_text();
  std::string text;
  for (const auto& header : set) {
    text += is_judges_header(header) ? std::string(native_asset(header)) : "#include <" + header + ">\n";
  }
  return text;
}

}  // namespace

PrecompiledHeaders::PrecompiledHeaders(Cache& cache, Probes& probes, const Language& language,
                                       Installation installation)
    : cache_(cache),
      probes_(probes),
      language_(language),
      installation_(std::move(installation)),
      digest_(Hasher()
                  .add(installation_.digest)
                  .add(text_of({"judge-catch2.hpp", "judge-catch3.hpp"}))
                  .add(light_header_text())
                  .digest()) {
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(cache_.public_folder(), error)) {
    const std::string name = entry.path().stem();
    if (name.starts_with(name_of({}))) sets_.push_back(parse_set(name.substr(name_of({}).size())));
  }
}

std::string PrecompiledHeaders::name_of(const HeaderSet& set) const {
  return digest_.substr(0, 16) + "-" + spell_set(set);
}

/// The names that only the whole library declares. Empty if the library cannot be read.
const NameSet& PrecompiledHeaders::heavy_names_here(Runner& runner) {
  return heavy_names_.get("", [&] {
    const std::string key = Hasher().add("heavy names").add(judge_identity()).add(digest_).digest();
    if (const auto stored = cache_.get(key)) {
      const auto words = split_words(stored->view());
      return NameSet(words.begin(), words.end());
    }
    const auto light = compile_header(text_of({light_library}), {"-E", "-P", "-dD"}, runner);
    const auto whole = compile_header(text_of({whole_library}), {"-E", "-P", "-dD"}, runner);
    if (!light || !whole) return NameSet();
    NameSet names = heavy_names(light->view(), whole->view());
    cache_.put(key, join({names.begin(), names.end()}, " "));
    return names;
  });
}

HeaderSet PrecompiledHeaders::headers_of(const BuildPlan& plan, const SandboxFile& source, Runner& runner) {
  HeaderSet headers = leading_headers(plan, source);
  const auto unit = headers.contains(whole_library) ? translation_unit(plan, source) : std::nullopt;
  if (!unit || !unit->needs_only_standard_headers) return headers;
  const NameSet& names = heavy_names_here(runner);
  const auto is_heavy = [&](const SandboxFile* file) {
    return may_need_heavy_headers(read_code(file->content.view(), cpp_language), names);
  };
  return names.empty() || std::ranges::any_of(unit->files, is_heavy) ? headers : HeaderSet{light_library};
}

std::vector<RunnerWork> PrecompiledHeaders::expect(const std::vector<const BuildPlan*>& plans,
                                                   bool expects_edits, Runner& runner) {
  std::vector<HeaderSet> sources;
  for (const BuildPlan* plan : plans) {
    for (const auto& file : plan->files) {
      if (contains(plan->sources, file.name)) sources.push_back(headers_of(*plan, file, runner));
    }
  }
  // Precompiling costs more than it saves on one build, so the slowest source counts once for each save to
  // come.
  if (expects_edits && !sources.empty()) {
    constexpr int saves_to_come = 4;
    sources.insert(sources.end(), saves_to_come, std::ranges::max(sources, {}, parse_cost));
  }
  const std::lock_guard lock(mutex_);
  std::vector<RunnerWork> work;
  for (const auto& set : sets_worth_making(sources, sets_)) {
    constexpr std::size_t longest_name = 240;
    if (name_of(set).size() > longest_name) continue;
    sets_.push_back(set);
    work.emplace_back([this, set](Runner& maker) { make_once(set, maker); });
  }
  return work;
}

void PrecompiledHeaders::use_in(BuildPlan& plan, Runner& runner) {
  std::unique_lock lock(mutex_);
  const std::vector<HeaderSet> sets = sets_;
  lock.unlock();
  // Clang turns `-include` into an #include, which cannot spell such a path.
  if (sets.empty() || cache_.public_folder().string().find_first_of("\"\n\r") != std::string::npos) return;
  std::map<std::string, std::string> paths;
  for (const SandboxFile& file : plan.files) {
    if (!contains(plan.sources, file.name)) continue;
    const HeaderSet headers = headers_of(plan, file, runner);
    const HeaderSet* set = best_set_for(headers, sets);
    if (set == nullptr && headers.contains(light_library)) set = best_set_for({whole_library}, sets);
    if (set != nullptr && make_once(*set, runner)) paths[file.name] = cache_.public_folder() / name_of(*set);
  }
  if (!paths.empty()) start_with(paths, plan, runner);
}

/// `paths` has each source's precompiled header, without its `.gch`.
void PrecompiledHeaders::start_with(const std::map<std::string, std::string>& paths, BuildPlan& plan,
                                    Runner& runner) {
  if (is_clang(runner)) {
    if (plan.sources.size() > 1) return;  // The option would reach every source.
    // Clang would refuse the header for a static link, which only defines a macro that the library ignores.
    plan.flags.insert(plan.flags.end(), {"-include", paths.begin()->second, "-Xclang", "-fno-validate-pch"});
    return;
  }
  // The spec has each source start with an empty header of its own, for which GCC takes the one beside it.
  std::vector<SandboxFile> added{{"judge.specs", "*cc1plus:\n+ -include ./%i.judge\n"}};
  for (const std::string& source : plan.sources) added.push_back({source + ".judge"});
  for (const auto& [source, path] : paths) {
    added.push_back({.name = source + ".judge.gch", .content = path + ".gch", .is_link = true});
  }
  const auto fits = [&](const SandboxFile& file) {
    return fits_file_system(file) && has_room(plan.files, file.name);
  };
  if (!std::ranges::all_of(added, fits)) return;
  std::ranges::move(added, std::back_inserter(plan.files));
  plan.flags.emplace_back("-specs=./judge.specs");
}

bool PrecompiledHeaders::is_clang(Runner& runner) {
  return probes_.holds("defined(__clang__)", language_, installation_, runner);
}

std::optional<Blob> PrecompiledHeaders::precompile(const HeaderSet& set, Runner& runner) {
  // Clang would otherwise look for the header's text whenever it uses the result.
  if (is_clang(runner)) {
    return compile_header(text_of(set), {"-c", "-Xclang", "-fmodules-embed-all-files"}, runner);
  }
  return compile_header(text_of(set), {"-c"}, runner);
}

std::string PrecompiledHeaders::fault(Runner& runner) {
  return probes_.fault("precompiled headers by source " + digest_, [&] {
    const auto compiled = precompile({"cstdio"}, runner);
    if (!compiled) throw JudgeError("the compiler cannot precompile a header");
    // The header has no text here, so the build fails unless the compiler takes the precompiled one.
    BuildPlan plan = plan_probe(language_, "int main() { return std::fflush(stdout); }\n");
    plan.files.push_back({"header.gch", *compiled});
    start_with({{plan.main_file, "header"}}, plan, runner);
    build_and_run_probe(plan, installation_, runner);
  });
}

bool PrecompiledHeaders::make_once(const HeaderSet& set, Runner& runner) {
  const std::string name = name_of(set) + ".gch";
  return made_.get(name, [&] {
    if (!fault(runner).empty()) return false;
    if (cache_.use_public(name)) return true;
    auto compiled = precompile(set, runner);
    // A header is up to 100 MiB, and is in the judge's memory from when it is read until it is released.
    static std::mutex storing;
    const std::lock_guard lock(storing);
    const std::optional<Blob> header = std::exchange(compiled, std::nullopt);
    return header && cache_.put_public(name, header->view());
  });
}

std::optional<Blob> PrecompiledHeaders::compile_header(std::string text, std::vector<std::string> options,
                                                       Runner& runner) const {
  options.insert(options.end(), {"-x", "c++-header", "headers.h"});
  const BuildPlan plan{.language = &language_,
                       .files = {{"headers.h", std::move(text)}},
                       .sources = std::move(options),
                       .flags = language_.flags};
  RunRequest request = compile_request(plan, installation_);
  request.readable.push_back(cache_.public_folder());
  try {
    const RunResult result = runner.run(request);
    if (const Blob* made = result.file(binary_name); made != nullptr && result.succeeded()) return *made;
    return std::nullopt;
  } catch (const JudgeError&) {
    return std::nullopt;  // The ordinary builds will fail in the same way, and report it.
  }
}

}  // namespace judge::native
