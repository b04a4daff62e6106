#include "toolchain/precompiled.hpp"

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "toolchain/commands.hpp"

namespace judge {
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

}  // namespace

PrecompiledHeaders::PrecompiledHeaders(Cache& cache, const Language& language, Installation installation,
                                       std::string compiler_digest)
    : cache_(cache),
      language_(language),
      installation_(std::move(installation)),
      compiler_digest_(std::move(compiler_digest)) {
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(cache_.public_folder(), error)) {
    const std::string name = entry.path().stem();
    if (name.starts_with(name_of({}))) sets_.push_back(parse_set(name.substr(name_of({}).size())));
  }
}

std::string PrecompiledHeaders::name_of(const HeaderSet& set) const {
  return compiler_digest_.substr(0, 16) + "-" + spell_set(set);
}

/// Precompiling costs more than it saves on one build. But a student who uses the same includes twice will
/// probably use them again, so such a source is counted several times.
void PrecompiledHeaders::add_recent_sources(std::vector<HeaderSet>& sources) {
  constexpr std::size_t remembered = 8;
  constexpr int expected_returns = 4;
  const std::string key = Hasher().add("recent headers").add(compiler_digest_).digest();
  const Blob stored = cache_.get(key).value_or(Blob());
  const auto lines = split_lines(stored.view());
  std::vector<std::string> recent(lines.begin(), lines.end());
  for (const auto& headers : std::vector(sources)) {
    if (contains(recent, spell_set(headers))) sources.insert(sources.end(), expected_returns, headers);
    recent.insert(recent.begin(), spell_set(headers));
  }
  recent.resize(std::min(recent.size(), remembered));
  cache_.put(key, join(recent, "\n"));
}

std::vector<RunnerWork> PrecompiledHeaders::expect(std::vector<HeaderSet> sources) {
  if (sources.size() == 1) add_recent_sources(sources);
  const std::lock_guard lock(mutex_);
  std::vector<RunnerWork> work;
  for (const auto& set : sets_worth_making(sources, sets_)) {
    constexpr std::size_t longest_name = 240;
    if (name_of(set).size() > longest_name) continue;
    sets_.push_back(set);
    work.emplace_back([this, set](Runner& runner) { make_once(set, runner); });
  }
  return work;
}

std::optional<fs::path> PrecompiledHeaders::header_for(const HeaderSet& headers, Runner& runner) {
  std::unique_lock lock(mutex_);
  const HeaderSet* best = best_set_for(headers, sets_);
  if (best == nullptr) return std::nullopt;
  const HeaderSet set = *best;
  lock.unlock();
  if (!make_once(set, runner)) return std::nullopt;
  return cache_.public_folder() / name_of(set);
}

bool PrecompiledHeaders::make_once(const HeaderSet& set, Runner& runner) {
  return made_.get(name_of(set),
                   [&] { return cache_.use_public(name_of(set) + ".gch") || make(set, runner); });
}

bool PrecompiledHeaders::make(const HeaderSet& set, Runner& runner) {
  std::string text;
  for (const auto& header : set) text += "#include <" + header + ">\n";
  const BuildPlan plan{.language = &language_,
                       .files = {{"headers.h", text}},
                       .sources = {"-c", "-x", "c++-header", "headers.h"},
                       .flags = language_.flags};
  RunRequest request = compile_request(plan, installation_);
  request.readable.push_back(cache_.public_folder());
  try {
    const RunResult result = runner.run(request);
    const Blob* compiled = result.file(binary_name);
    return result.succeeded() && compiled != nullptr &&
           cache_.put_public(name_of(set) + ".gch", compiled->view());
  } catch (const JudgeError&) {
    return false;  // The ordinary builds will fail in the same way, and report it.
  }
}

}  // namespace judge
