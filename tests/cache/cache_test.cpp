#include "cache/cache.hpp"

#include <doctest/doctest.h>

#include <cstdlib>

#include "base/hash.hpp"
#include "cache/table.hpp"

using namespace judge;

namespace {

const Warn unexpected_warning = [](const std::string& message) { FAIL(message); };

fs::path entry_file(const fs::path& cache, const std::string& key) {
  return glob_paths(cache / "*/*" / key).at(0);
}

}  // namespace

TEST_CASE("a damaged entry is a miss") {
  const TemporaryFolder folder;
  Cache cache(folder.path(), unexpected_warning);
  const std::string key = digest_of("key");
  cache.put(key, "answer");
  CHECK(cache.get(key) == Blob("answer"));
  std::string bytes = read_file(entry_file(folder.path(), key));
  bytes[0] = 'A';
  write_file(entry_file(folder.path(), key), bytes);
  CHECK_FALSE(cache.get(key));
  write_file(entry_file(folder.path(), key), "");
  CHECK_FALSE(cache.get(key));
}

TEST_CASE("a cache that cannot be written warns once") {
  const TemporaryFolder folder;
  write_file(folder.path() / "file", "");
  int warnings = 0;
  Cache cache(folder.path() / "file/cache", [&](const std::string&) { ++warnings; });
  cache.put(digest_of("a"), "a");
  cache.put(digest_of("b"), "b");
  CHECK(warnings == 1);
}

TEST_CASE("past its limit the cache evicts what was used longest ago, and nothing that is not its own") {
  const TemporaryFolder folder;
  write_file(folder.path() / "notes.txt", std::string(200 * KiB, 'n'));
  const auto key = [](int number) { return digest_of(std::to_string(number)); };
  ::setenv("JUDGE_CACHE_SIZE", "100KiB", 1);
  {
    Cache cache(folder.path(), unexpected_warning);
    for (int number = 0; number < 10; ++number) {
      cache.put(key(number), std::string(19 * KiB, 'x'));
      fs::last_write_time(entry_file(folder.path(), key(number)),
                          fs::file_time_type::clock::now() - 1h * (20 - number));
    }
    CHECK(cache.get(key(0)));
  }
  ::unsetenv("JUDGE_CACHE_SIZE");
  const Cache cache(folder.path(), unexpected_warning);
  for (const int kept : {0, 8, 9}) CHECK(cache.has(key(kept)));
  for (const int evicted : {1, 2, 3, 4, 5}) CHECK_FALSE(cache.has(key(evicted)));
  CHECK(fs::exists(folder.path() / "notes.txt"));
}

TEST_CASE("a table keeps the last value of each key, small or large") {
  const TemporaryFolder folder;
  Cache cache(folder.path(), unexpected_warning);
  const Blob large = std::string(1 * MiB, 'x');
  {
    CacheTable table(cache, digest_of("name"));
    table.put("grows", "small");
    table.put("grows", large);
    table.put("shrinks", large);
    table.put("shrinks", "");
  }
  CacheTable table(cache, digest_of("name"));
  CHECK(table.get("grows") == large);
  CHECK(table.get("shrinks") == Blob());
  CHECK_FALSE(table.get("never"));
}
