#include "base/files.hpp"

#include <doctest/doctest.h>
#include <fcntl.h>
#include <sys/stat.h>

#include "base/descriptor.hpp"
#include "base/error.hpp"
#include "base/process.hpp"

using namespace judge;

TEST_CASE("emptying a folder copes with depth and closed modes, and follows no link") {
  const TemporaryFolder outside;
  write_file(outside.path() / "kept", "text");
  const TemporaryFolder folder;
  fs::create_directory_symlink(outside.path(), folder.path() / "link");
  const Descriptor top(::open(folder.path().c_str(), O_DIRECTORY));
  Descriptor deepest(::open(folder.path().c_str(), O_DIRECTORY));
  for (int depth = 0; depth < 600; ++depth) {
    REQUIRE(::mkdirat(deepest.get(), "longer-than-any-path", 0700) == 0);
    deepest = Descriptor(::openat(deepest.get(), "longer-than-any-path", O_DIRECTORY));
  }
  fs::permissions(folder.path() / "longer-than-any-path", fs::perms::none);

  empty_folder(top.get());
  CHECK(fs::is_empty(folder.path()));
  CHECK(read_file(outside.path() / "kept") == "text");
}

TEST_CASE("a failed write leaves no draft behind") {
  const TemporaryFolder folder;
  write_file(folder.path() / "taken/inner", "");
  CHECK_THROWS_AS(write_file(folder.path() / "taken", "text"), JudgeError);
  CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("a path is within a folder by whole names") {
  CHECK(is_within("/a/b", "/a/"));
  CHECK(is_within("/a", "/a"));
  CHECK_FALSE(is_within("/ab", "/a"));
}

TEST_CASE("a tool gets its arguments untouched, and a missing one is an error") {
  const ToolOutput output = run_tool("/bin/sh", {"-c", "echo \"$0\"; echo no >&2; exit 1", "a $b"});
  CHECK(output.out == "a $b\n");
  CHECK(output.err == "no\n");
  CHECK_FALSE(output.succeeded);
  CHECK_THROWS_AS(run_tool("/no/such/tool", {}), JudgeError);
}

TEST_CASE("a text in pieces is written whole or not at all, and compared to its last byte") {
  const TemporaryFolder folder;
  const fs::path file = folder.path() / "file";
  const auto pieces = [](const char* first, const char* second) -> TextInPieces {
    return [=](const TextSink& sink) { return sink(first) && sink(second); };
  };
  CHECK(!file_holds(file, pieces("", "")));
  write_file(file, pieces("ab", "cd"));
  CHECK(read_file(file) == "abcd");
  CHECK(file_holds(file, pieces("a", "bcd")));
  for (const char* rest : {"c", "cde", "cx"}) CHECK(!file_holds(file, pieces("ab", rest)));

  CHECK_THROWS_AS(write_file(file,
                             [](const TextSink& sink) -> bool {
                               sink("new");
                               throw InputError("cut short");
                             }),
                  InputError);
  CHECK(read_file(file) == "abcd");
  CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 1);
}
