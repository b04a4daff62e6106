// Whether code uses a name, as `forbid` and `require` see it.

#include <doctest/doctest.h>

#include <array>

#include "base/files.hpp"
#include "config/load.hpp"
#include "grading/aspect.hpp"

namespace judge {
namespace {

/// `pass`, `fail`, or `held` for a doubt.
std::string ruling_on(const std::string& rule, const std::vector<SourceFile>& files) {
  static const TemporaryFolder folder;
  static const Course course = load_course(folder.path());
  fs::create_directories(folder.path() / "p");
  write_file(folder.path() / "p/problem.yaml", "tests: [{" + rule + "}]");
  const Problem problem = load_problem(folder.path() / "p", course);
  const Language& language = *language_of_file(course.languages, files.front().name);
  const TestResult result =
      problem.tests.front().step.expect.front().aspect->inspect(problem, {.files = files}, language);
  return result.causes.empty() ? "pass" : result.causes.front().holds_score() ? "held" : "fail";
}

using Sources = std::initializer_list<std::string>;

void check_uses(const std::string& file, const std::string& name, Sources users, Sources others) {
  for (const bool uses : {true, false}) {
    for (const std::string& source : uses ? users : others) {
      CAPTURE(name);
      CAPTURE(source);
      CHECK(ruling_on("forbid: ['" + name + "']", {{file, source}}) == (uses ? "fail" : "pass"));
    }
  }
}

}  // namespace

TEST_CASE("Python's built-ins are told from the student's names") {
  check_uses(
      "a.py", "sum",
      {"print(sum(a))", "sum = sum(a)", "def f(a):\n  return sum(a)\nsum = f([])", "add = sum", "sum = sum",
       "map(sum, a)", "f'{sum(a):>{w}}'", "from builtins import sum as s\ns(a)",
       "import numpy as np\nnp.sum(a)", "def f():\n  sum = 0\ndef g(a):\n  return sum(a)",
       "class A:\n  def sum(self):\n    return sum(self.a)", "getattr(__builtins__, 'sum')(a)",
       "x = [sum for sum in a]\nprint(sum(x))", "if a: print(sum(a))", "def f(sum=sum(a)): pass",
       "d[sum(a)] = 1"},
      {"sum = 0\nsum += 1\nprint(sum, f'{sum}')", "def f(sum): return sum", "def sum(a): return 0\nsum([])",
       "for i, sum in a: print(sum)", "f(sum=1)", "[sum for sum in a]", "g = lambda sum, b: sum",
       "a, sum = 1, 2", "class A:\n  def __init__(self): self.sum = 0\ndef f(a): return a.sum",
       "if a: sum = 0\nprint(sum)",
       "class A:\n  def sum(self): return 0\n  def f(self): return self.sum()\na = A()\na.sum()\nA().sum()",
       "def f():\n  global sum\n  sum = 1\nprint(sum)", "sum: int = 0\nprint(sum)",
       "sum = lambda a: 0\nsum(1)", "with open(f) as sum: print(sum)", "print(sum := 1, sum)",
       "'sum'  # sum"});
  check_uses(
      "a.py", "heapq.merge",
      {"import heapq as h\nh.merge()", "from heapq import (pop, merge as m)\nm()",
       "from heapq import *\nmerge()", "import heapq\nh = heapq\nh.merge()", "__import__('heapq').merge()"},
      {"from heapq import merge", "def merge(): pass\nmerge()", "import pandas\npandas.merge()",
       "a.merge()"});
  check_uses("a.py", "os", {"import sys, os.path", "from os import path"}, {"os = 1\nprint(os)"});
  check_uses(
      "a.py", "list.sort",
      {"a = f()\na.sort()", "class B:\n  def __init__(self): self.a = []\n  def sort(self): self.a.sort()"},
      {"import numpy\nnumpy.sort(a)"});
}

TEST_CASE("a name before its type, or in a pattern, is the student's own") {
  check_uses(
      "a.go", "sorted", {"func f(a []int) { g(a, sorted(a)) }"},
      {"func f(a []int) (sorted []int) { return sorted }", "func f(sorted *T) (int, error) { g(sorted) }",
       "func (l *L) f() (sorted, rest []int) { g(sorted) }", "func f(sorted map[int]int) int { g(sorted) }",
       "type T struct {\n  sorted []int\n}\nfunc f(t T) { g(t.sorted) }"});
  check_uses("a.go", "sort.Ints", {"import (\n\"sort\"\nown \"hw/sort\"\n)\nfunc f() { sort.Ints(a) }"},
             {"import (\n\"fmt\"\n\"hw/sort\"\n)\nfunc f() { sort.Ints(a) }"});
  check_uses("a.go", "heap.Push", {"import \"container/heap\"\nfunc f() { heap.Push(h, 1) }"}, {});
  check_uses("a.go", "sort", {"import \"sort\"\nfunc f(a sort.IntSlice) { }"}, {});
  check_uses(
      "a.rs", "sorted", {"fn f() { for x in a.iter().sorted() { } }", "fn f() { g(1 | sorted(a)); }"},
      {"fn f() { for (i, sorted) in a { g(sorted); } }", "fn f() { if let Some(sorted) = a { g(sorted); } }",
       "fn f() { a.map(|sorted| g(sorted)); }", "fn f() { match a { Ok(Some(sorted)) => g(sorted) } }"});
  check_uses("a.js", "sorted", {}, {"for (const [i, sorted] of a) g(sorted);"});
}

TEST_CASE("a condition or an annotation binds no name, and each language has its own keywords") {
  check_uses("a.py", "list",
             {"def f(a):\n  if type(a) == list: return 1", "def f(a):\n  b: list = a\n  return list(b)",
              "def f(a):\n  match list:\n    case _: pass"},
             {});
  check_uses("a.py", "union", {"a = set()\na.union(a)"}, {"def union(a): pass\nunion(1)"});
  check_uses("a.js", "if", {"function f(a) { if (a) {} }"}, {});
  check_uses("a.cpp", "std::count", {}, {"template <std::size_t count> int f() { return count; }"});
}

TEST_CASE("C and C++ names are found under any spelling") {
  check_uses(
      "a.cpp", "std::sort",
      {"using namespace std; int main() { sort(a, a + 3); }", "int main() { std::ranges::sort(v); }",
       "namespace s = std; int main() { s::sort(a, b); }", "#define S sort\nint main() { S(a, b); }",
       "using std::sort; int main() { if (a) sort(a, b); else return 0; }",
       "void sort(int a[], int n) { sort(a, a + n); }",
       "void sort(vector<int>& v) { sort(v.begin(), v.end()); }",
       "struct A { void sort() {} }; int main() { sort(a, b); }", "void sort() { std::sort(a, b); }",
       "void f() { int sort = 0; } void g() { sort(a, b); }"},
      {"void sort(int a[], int n); int main() { sort(a, 3); } void sort(int a[], int n) {}",
       "int main() { list<int> a; a.sort(); }", "int main() { bool sort = true; return sort; }",
       "using std::sort;", "struct A { void sort(); void f(); }; void A::sort() {} void A::f() { sort(); }",
       "int main() { auto sort = [](int a) {}; sort(1); }",
       "namespace my { void sort() {} } int main() { my::sort(); }"});
  check_uses("a.cpp", "sort", {"struct A { list<int> a; void sort() { a.sort(); } };"},
             {"class A { public: void sort() {} }; int main() { A a, *p; a.sort(); p->sort(); vector<A> v; "
              "v[0].sort(); }"});
  check_uses("a.cpp", "map", {"std::map<int, int> map;", "int main() { map<int, int> m; }"},
             {"#include <map>\nchar map[3][3]; int main() { return map[0][0]; }",
              "int main() { vector<int> map(3); return map[0]; }"});
  check_uses("a.cpp", "max", {"int main() { int m = a * max(a, b); }"},
             {"#define max(a, b) a\nint x = max(1, 2);", "int main() { auto [min, max] = f(); return max; }",
              "enum { min, max }; int x = max;", "struct A { int max; }; int f(A* a) { return a->max; }"});
  check_uses("a.c", "strlen",
             {"size_t strlen(const char*); int main() { return strlen(s); }", "int (*f)() = strlen;"},
             {"static size_t strlen(const char* s) { return 0; } int main() { return strlen(s); }"});
}

TEST_CASE("Java's names are found through its imports") {
  const auto in_class = [](const std::string& imports, const std::string& members) {
    return imports + " class A { " + members + " }";
  };
  check_uses("A.java", "java.util.Arrays.sort",
             {in_class("import java.util.*;", "void f() { Arrays.sort(a); }"),
              in_class("", "void f() { java.util.Arrays.sort(a); }"),
              in_class("import static java.util.Arrays.*;", "void f() { sort(a); }"),
              in_class("import java.util.Arrays;", "static void sort(int[] a) { g(Arrays::sort); }")},
             {in_class("import java.util.Arrays;", "static void sort(int[] a) { sort(a); A.sort(a); }"),
              in_class("import java.util.*;", "void f() { Collections.sort(a); }")});
  check_uses(
      "A.java", "sort", {in_class("", "List<Integer> a = new ArrayList<>(); void sort() { a.sort(null); }")},
      {in_class("",
                "void sort() throws E { A a = new A(); a.sort(); var b = new A(); b.sort(); this.sort(); }"),
       in_class("", "int f(int sort) { g(sort -> sort); return sort; }")});
  check_uses("A.java", "ArrayList", {"class A extends ArrayList { }"},
             {"import java.util.ArrayList; class A { }"});
}

TEST_CASE("JavaScript's patterns, keys and variables are no uses") {
  check_uses("a.js", "sort",
             {R"(a.replace(/["']/g, ""); [1].sort(); b = "b")", "x = a / 2; b.sort(); y = c / 2", "a?.sort()",
              "a['sort']()", "`${a.sort()}`", "function sort(a) { return a.sort(); }",
              "const sort = 1; [...a].sort()"},
             {"/sort/.test(a)", "const sort = (a) => a; sort(1)", "function f(sort) { sort(1); }",
              "f({sort: true})", "class B { sort() {} f() { this.sort(); } }; const b = new B(); b.sort()",
              "const o = { sort() {} }; o.sort()"});
  check_uses("a.js", "Math.max", {"const { max: m } = Math; m(1)", "const M = Math; M.max(1)"},
             {"let max = 0; max++"});
  check_uses("a.js", "fs.readFileSync",
             {"require('node:fs').readFileSync(0)", "import { readFileSync as r } from 'fs'; r(0)",
              "import * as f from 'fs'; f.readFileSync(0)", "const f = require('fs'); f.readFileSync(0)"},
             {"import { readFileSync } from './own.js'; readFileSync(0)"});
}

TEST_CASE("other languages know their variables and functions too") {
  check_uses("a.rs", "sum", {"fn main() { let n = a.iter().sum(); }"},
             {"fn main() { let mut sum = 0; f(sum); }"});
  check_uses("a.go", "max", {"func main() { if max(a, b) > 1 { } }"},
             {"func max(a int) int { max := 1; return max }"});
  check_uses("a.pas", "abs", {"begin WriteLn(Abs(a)) end."},
             {"var Abs: integer; begin abs := 1; WriteLn(ABS) end."});
}

TEST_CASE("a name is followed from one file to another") {
  CHECK(ruling_on("forbid: [sum]", {{"a.py", "from b import sum\nimport b\nsum(1)\nb.sum(1)"},
                                    {"b.py", "def sum(a): pass"}}) == "pass");
  CHECK(ruling_on("forbid: [sum]", {{"a.py", "sum(1)"}, {"b.py", "def sum(a): pass"}}) == "fail");
  CHECK(ruling_on("forbid: [heapq.merge]",
                  {{"a.py", "import b\nb.merge()"}, {"b.py", "from heapq import merge"}}) == "fail");
  CHECK(ruling_on("forbid: [strlen]", {{"a.c", "int strlen(char*); int main() { strlen(0); }"},
                                       {"b.c", "int strlen(char* s) { }"}}) == "pass");
}

TEST_CASE("a method of a value of unknown type is a doubt") {
  const std::string bag = "class Bag:\n  def sort(self): pass\ndef f(a): a.sort()\n";
  CHECK(ruling_on("forbid: [sort]", {{"a.py", bag}}) == "held");
  CHECK(ruling_on("forbid: [sort, min]", {{"a.py", bag + "min(a)"}}) == "fail");
}

TEST_CASE("a requirement is met by a use, or by a definition that is no namesake of the library's") {
  for (const char* source :
       {"sorted = 1\nprint(sorted)", "def sorted(a): pass\nsorted(1)", "from builtins import sorted"}) {
    CHECK(ruling_on("require: [sorted]", {{"a.py", std::string(source)}}) == "fail");
  }
  CHECK(ruling_on("require: [math]", {{"a.py", "import math"}}) == "fail");
  CHECK(ruling_on("require: [math]", {{"a.py", "from math import sqrt\nsqrt(2)"}}) == "pass");
  CHECK(ruling_on("require: [Node, __str__, class]", {{"a.py", "class Node:\n  def __str__(self): pass"}}) ==
        "pass");
  CHECK(ruling_on("require: [main, std::vector]",
                  {{"a.cpp", "using namespace std; int main() { vector<int> v; }"}}) == "pass");
  CHECK(ruling_on("require: [qsort]", {{"a.c", "int main() { int qsort = 0; return qsort; }"}}) == "fail");
}

TEST_CASE("a field, an annotation, a pattern or an initializer is no use of the library's function") {
  check_uses("a.py", "max", {"def f(a): return a.max()"},
             {"def f(options): return options.max", "match p:\n  case (a, max): print(max)"});
  check_uses("a.py", "list", {"def f(a: list) -> list: return list(a)"},
             {"def f(a: list[int]) -> list:\n  b: list = a\n  return b"});
  check_uses("a.js", "max", {},
             {"function f({min, max}) { return max; }", "function f(r) { return r.max; }"});
  check_uses(
      "a.cpp", "max", {"int f(int a) { return a ? 1 : max(a, 2); }"},
      {"int x = numeric_limits<int>::max();", "struct A { int min, max; A(int m) : min(0), max(m) {} };"});
  check_uses("a.cpp", "std::count", {}, {"using namespace std; int main() { return m.count(1); }"});
  check_uses("A.java", "Map.get", {"class A { void f(HashMap<A, A> a) { a.get(null); } }"}, {});
}

TEST_CASE("a rule may name a header, a customary alias, or what a group of imports brings") {
  check_uses("a.cpp", "algorithm", {"#include <algorithm>"}, {"int algorithm;"});
  check_uses("a.cpp", "string.h", {"#include <string.h>", "#include <cstring>"}, {"#include <string>"});
  check_uses("a.cpp", "bits/stdc++.h", {"#include <bits/stdc++.h>"}, {"#include <vector>"});
  check_uses("a.py", "np.mean", {"import numpy as np\nnp.mean(a)", "from numpy import mean\nmean(a)"},
             {"from statistics import mean\nmean(a)"});
  check_uses("a.rs", "std::cmp::max",
             {"use std::cmp::{self, min}; fn f() { cmp::max(1, 2); }",
              "use std::{io, cmp::{max as m}}; fn f() { m(1, 2); }"},
             {"use std::cmp::{max, min}; fn f() { min(1, 2); }"});
  check_uses("a.go", "sort.Ints", {"import (\n\"fmt\"\ns \"sort\"\n)\nfunc main() { s.Ints(a) }"}, {});
  check_uses("a.rs", "Vec::sort", {"fn f() { let mut v = vec![1]; v.sort(); }"}, {});
}

TEST_CASE("a keyword counts only in its main sense") {
  check_uses("a.cpp", "class", {"template <class T> class A {};"},
             {"template <class T, class U> T f();", "enum class C {};"});
  check_uses("a.cpp", "delete", {"void f() { delete p; }"}, {"struct A { A(const A&) = delete; };"});
  check_uses("A.java", "extends", {"class A<T> extends B {}"}, {"class A<T extends B> {}"});
}

TEST_CASE("a literal meets a requirement of its type, and is a doubt where that is forbidden") {
  const std::vector<std::array<std::string, 3>> literals{
      {"a.py", "dict", "d = {}"},
      {"a.py", "dict", "f({k: 1 for k in a})"},
      {"a.py", "set", "s = {1, 2}"},
      {"a.py", "list", "b = [x for x in a]"},
      {"a.py", "tuple", "t = (1, 2)"},
      {"a.js", "Array", "const a = []"},
      {"a.rs", "Vec", "let v = vec![1];"},
      {"a.cpp", "std::unique_ptr", "auto p = std::make_unique<int>();"},
      {"A.java", "Map", "class A { Object m = new HashMap<>(); }"}};
  for (const auto& [file, type, source] : literals) {
    CHECK(ruling_on("require: ['" + type + "']", {{file, source}}) == "pass");
    CHECK(ruling_on("forbid: ['" + type + "']", {{file, source}}) == "held");
  }
  CHECK(ruling_on("forbid: [list, tuple, dict, set]", {{"a.py", "def f(a, b): print(a[0], f'{a} {b}')"}}) ==
        "pass");
}

TEST_CASE("a name that is the student's to write is met by any definition, and by no use") {
  CHECK(ruling_on("require: [own swap]", {{"a.c", "void swap(int* a, int* b) {}"}}) == "pass");
  CHECK(ruling_on("require: [own push]", {{"a.py", "class S:\n  def push(self): pass"}}) == "pass");
  CHECK(ruling_on("require: [own swap]", {{"a.cpp", "int main() { std::swap(a, b); }"}}) == "fail");
  CHECK(ruling_on("require: [Node]", {{"a.c", "typedef struct node Node;"}}) == "pass");
}

}  // namespace judge
