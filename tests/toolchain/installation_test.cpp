#include "toolchain/installation.hpp"

#include <doctest/doctest.h>

#include <set>

using namespace judge;

TEST_CASE("an installation's identity follows the top of a large library folder, and all of a small one") {
  const TemporaryFolder folder;
  const Language language{.tool = "/bin/sh", .libraries = {(folder.path() / "*-packages").string()}};
  std::set<std::string> identities{find_installation(language).identity};
  const auto is_noticed = [&](const std::string& name, std::string_view content) {
    write_file(folder.path() / name, content);
    return identities.insert(find_installation(language).identity).second;
  };
  CHECK(is_noticed("site-packages/small/deep/down/file", "1"));
  CHECK(is_noticed("site-packages/small/deep/down/file", "22"));
  CHECK_FALSE(is_noticed("site-packages/small/__pycache__/file", "1"));
  CHECK_FALSE(is_noticed("elsewhere/file", "1"));
  for (int i = 0; i < 600; ++i) write_file(folder.path() / "site-packages/large" / std::to_string(i), "");
  CHECK(is_noticed("site-packages/large-1.0.dist-info/RECORD", ""));
  CHECK(is_noticed("site-packages/large-1.1.dist-info/RECORD", ""));
}

TEST_CASE("a tool's own folders are found under a name that looks like a pattern") {
  const TemporaryFolder folder;
  const fs::path prefix = folder.path() / "tools[1]";
  for (const char* file : {"bin/tool", "lib/library"}) write_file(prefix / file, "");
  CHECK(find_installation({.tool = prefix / "bin/tool"}).readable ==
        std::vector{prefix / "bin/tool", prefix / "bin", prefix / "lib"});
}
