#include <doctest/doctest.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "intake/class_intake.hpp"
#include "intake/submission.hpp"

namespace judge {
namespace {

using Files = std::map<std::string, std::string>;

/// A function, since the languages may register themselves after this file's constants are made.
std::vector<Language> test_languages() {
  return {
      {.id = "cpp",
       .extensions = {".cpp"},
       .headers = {".h"},
       .support = &support_named("cpp"),
       .conventions = &support_named("c").conventions},
      {.id = "java",
       .extensions = {".java"},
       .support = &support_named("java"),
       .conventions = &support_named("java").conventions},
      {.id = "python", .extensions = {".py"}, .support = &support_named("python"), .run = {"{main}"}},
  };
}

const std::string a_main = "int main() {}";
const std::string another_main = "int main() { return 0; }";

/// `problem: files` for each program of one student, and `!` for each flag.
std::string matched(const Files& files, const std::vector<ProblemName>& problems) {
  const TemporaryFolder folder;
  fs::create_directory(folder.path() / "zz");
  for (const auto& [name, text] : files) write_file(folder.path() / "student" / name, text);
  const HandIn hand_in = read_class(folder.path(), {test_languages(), problems, {"other"}}).hand_ins.at(0);
  std::vector<std::string> words;
  for (std::size_t i = 0; i < problems.size(); ++i) {
    const auto& program = hand_in.programs[i];
    if (!program) continue;
    words.push_back(problems[i].id + ":");
    for (const auto& file : program->files) words.push_back(file.name);
  }
  words.insert(words.end(), std::ranges::count(hand_in.notes, Note::Level::Flag, &Note::level), "!");
  return join(words, " ");
}

std::string among_several(const Files& files) {
  return matched(files, {{"sum"}, {"sum-tree"}, {"p1"}, {"p11", "Eleven"}});
}
std::string for_one(const Files& files) { return matched(files, {{"sum"}}); }

}  // namespace

TEST_CASE("a file or folder finds its problem by name") {
  CHECK(among_several({{"SumTree.CPP", a_main}, {"sum.py", "x"}}) == "sum: sum.py sum-tree: SumTree.CPP");
  CHECK(among_several({{"hw3_sum_tree_final.cpp", a_main}}) == "sum-tree: hw3_sum_tree_final.cpp");
  CHECK(among_several({{"wrap/Sum/src/a.cpp", "extern int b;" + a_main}, {"wrap/Sum/src/b.cpp", "int b;"}}) ==
        "sum: a.cpp b.cpp");
  CHECK(among_several({{"eleven.cpp", a_main}, {"p1-1.cpp", a_main}}) == "p1: p1.cpp p11: eleven.cpp");
  CHECK(among_several({{"build/sum.cpp", a_main}, {"p1.py", "x"}}) == "sum: sum.cpp p1: p1.py");
  CHECK(among_several({{"sum.cpp.txt", a_main}}) == "sum: sum.cpp");
}

TEST_CASE("what cannot be matched with confidence is flagged, not guessed") {
  // A file that may be for any of the four problems is a doubt about each.
  CHECK(among_several({{"main.cpp", a_main}}) == "! ! ! !");
  CHECK(among_several({{"summ.cpp", a_main}}) == "! ! ! !");
  CHECK(among_several({{"sum_and_p1.cpp", a_main}}) == "! ! ! !");
  CHECK(among_several({{"sum.cpp", a_main}, {"sum.py", "x"}, {"p1.py", "x"}}) == "p1: p1.py !");
  CHECK(among_several({{"sum-1.cpp", a_main}, {"sum-2.cpp", another_main}}) == "!");
  CHECK(among_several({{"sum.cpp", a_main}, {"sum/a.cpp", another_main}}) == "!");
  CHECK(among_several({{"sum.pdf", "%PDF"}, {"p1.py", "x"}, {"notes.txt", "x"}}) == "p1: p1.py !");
  CHECK(for_one({{"a.cpp", a_main}, {"b.cpp", another_main}}) == "!");
  CHECK(for_one({{"sum.cpp", " \n"}}) == "!");
}

TEST_CASE("the better named of two candidates is graded, with no flag if the other is a copy or a backup") {
  CHECK(among_several({{"sum.cpp", a_main}, {"sum_old.cpp", another_main}}) == "sum: sum.cpp");
  CHECK(among_several({{"sum.cpp", a_main}, {"sum (1).cpp", a_main}}) == "sum: sum.cpp");
  CHECK(for_one({{"sum.cpp", a_main}, {"old/main.cpp", another_main}, {"old/util.cpp", "int u;"}}) ==
        "sum: sum.cpp");
  CHECK(for_one({{"sum.py", "x"}, {"test_sum.py", "import sum"}}) == "sum: sum.py");
}

TEST_CASE("another version is a copy only if all its files are the same") {
  const std::string calls_add = "int add();" + a_main;
  Files files{{"sum/first/main.cpp", calls_add},
              {"sum/first/add.cpp", "int add() { return 1; }"},
              {"sum/second/main.cpp", calls_add},
              {"sum/second/add.cpp", "int add() { return 0; }"}};
  CHECK(among_several(files) == "!");
  files["sum/second/add.cpp"] = files["sum/first/add.cpp"];
  CHECK(among_several(files) == "sum: first/add.cpp first/main.cpp");
}

TEST_CASE("with one problem any source counts, but not one for another problem") {
  CHECK(for_one({{"my hw.cpp", a_main}, {"other.cpp", another_main}}) == "sum: my hw.cpp");
  CHECK(for_one({{"other.cpp", a_main}}) == "!");
  CHECK(for_one({{"a.cpp", a_main}, {"sum.cpp", "// int main() {}\nchar* s = \"main()\";"}}) ==
        "sum: a.cpp !");
  CHECK(for_one({{"functions.cpp", "int f();"}}) == "sum: functions.cpp");
  CHECK(for_one({{"go.py", "from lib import util"}, {"lib/util.py", "x"}, {"lib/__init__.py", ""}}) ==
        "sum: go.py lib/__init__.py lib/util.py");
}

TEST_CASE("a loose file takes along what it needs, and no more") {
  CHECK(among_several({{"sum.cpp", "#include \"big.h\"\n" + a_main},
                       {"big.h", "int big();"},
                       {"big.cpp", "int big() { return 1; }"},
                       {"p1.cpp", a_main}}) == "sum: big.cpp big.h sum.cpp p1: p1.cpp");
  CHECK(among_several({{"sum/Main.java", "class Main { void main() { Util.f(); } }"},
                       {"sum/Util.java", "class Util {}"},
                       {"p1/Main.java", "class Main { void main() {} }"}}) ==
        "sum: Main.java Util.java p1: Main.java");
}

TEST_CASE("an LMS's renaming is undone only where something asks for the old name") {
  CHECK(for_one({{"Main-1.java", "class Main { void main() {} }"}}) == "sum: Main.java");
  CHECK(for_one({{"a-1.cpp", "#include \"util.h\"\n" + a_main}, {"util-2.h", "x"}}) == "sum: a-1.cpp util.h");
  CHECK(for_one({{"a.cpp", "#include \"util-2.h\"\n" + a_main}, {"util-2.h", "x"}}) == "sum: a.cpp util-2.h");
  CHECK(for_one({{"a.py", "import util"}, {"util-0f8fad5b-d9cb-469f-a165-70867728950e.py", "x"}}) ==
        "sum: a.py util.py");
}

TEST_CASE("one submission is the code of a folder, or the files that are named") {
  const TemporaryFolder folder;
  const fs::path& top = folder.path();
  for (const char* name : {"src/a.cpp", "a.h", "notes.txt", "build/b.cpp", ".git/c.cpp", "._a.cpp"}) {
    write_file(top / name, "x");
  }
  fs::create_symlink(top / "notes.txt", top / "link.cpp");
  const auto names = [&](const std::vector<fs::path>& paths) {
    std::string text;
    for (const auto& file : read_submission(paths, {test_languages(), {{"sum"}}}).files) {
      text += file.name + " ";
    }
    return text;
  };
  CHECK(names({top}) == "a.h src/a.cpp ");
  CHECK(names({top / "src/a.cpp", top / "a.h", top / "a.h"}) == "a.h src/a.cpp ");
  CHECK(names({top / "notes.txt"}) == "notes.txt ");
  CHECK_THROWS_AS(names({top / "absent.cpp"}), InputError);
  write_file(top / "large.cpp", std::string(largest_submission, 'x'));
  CHECK_THROWS_AS(names({top}), InputError);
}

}  // namespace judge
