#include "source/edits/edits.hpp"

#include <doctest/doctest.h>

#include "base/text.hpp"
#include "source/edits/bundle.hpp"

namespace judge {
namespace {

std::vector<std::string> edited_texts(std::string_view text, std::string_view family) {
  return list_of(small_edits(text, support_named(family)),
                 [&](const Edit& edit) { return with_edit(text, edit); });
}

/// In `marked`, `«old¦new»` stands for the edit.
bool offers_edit(std::string_view marked, std::string_view family) {
  const auto side = [&](std::string_view keep_open, std::string_view keep_close) {
    const std::size_t start = marked.find(keep_open) + keep_open.size();
    return std::string(marked.substr(0, marked.find("«")))
        .append(marked.substr(start, marked.find(keep_close) - start))
        .append(marked.substr(marked.find("»") + std::string_view("»").size()));
  };
  return contains(edited_texts(side("«", "¦"), family), side("¦", "»"));
}

std::string in_function(std::string_view body) {
  return "int f(int n, int m, int *v, char *s) {\n" + std::string(body) + "\n}\n";
}

TEST_CASE("the usual mistakes in C are one edit away") {
  for (const char* body : {"for (int i = 0; i «<¦<=» n; i++) v[i] = 0;",
                           "for (int i = «1¦0»; i < n; i++) v[i] = 0;",
                           "for (int i = 0; i < «n¦n - 1»; i++) v[i] = 0;",
                           "for (int i = 0; i < «5¦n»; i++) v[i] = 0;",
                           "for (int i = n; i > 0; i«++¦--») v[i] = 0;",
                           "if (n «> 1 && n <¦>= 1 && n <=» 9) return 1;",
                           "if (n «=¦==» 1) return 1;",
                           "if (n)«;¦» m++;",
                           "if (n «&& m < 3¦») return 1;",
                           "return v[«n¦m»];",
                           "return «n * (n¦m * (m» + 1);",
                           "return «n - m¦m - n»;",
                           "return n «/¦* 1.0 /» 2;",
                           "«int¦long» sum = 0;",
                           "int a, «sum¦sum = 0»;",
                           "scanf(\"%d %s\", «n¦&n», s);",
                           "«printf(\"%d\", n);¦;» m++;",
                           "if (n) «m++; n++;¦{ m++; n++; }»",
                           "while (n) { n--; «m++; }¦} m++;»",
                           "return f(«n % m, m¦m, n % m», v, s);",
                           "«n = v[m]¦v[m] = n»;",
                           "return n «- v[0]¦»;",
                           "if (n) m++; «¦else »n++;",
                           "scanf(«\"%d%d\"¦\"%f%f\"», &n, &m);",
                           "int p = 1; while (n--) { «¦p = 1; »while (m--) p *= 2; }",
                           "while (n--) { if (v[n]) { m = n;«¦ break;» } }"}) {
    CAPTURE(body);
    CHECK(offers_edit(in_function(body), "c"));
  }
  CHECK(offers_edit("#define N «10¦1000»\nint v[N];", "c"));
}

TEST_CASE("the usual mistakes in Python are one edit away") {
  for (const char* text :
       {"def f(n):\n  return n «/¦//» 2\n",
        "def f(xs):\n  for i in range(«len(xs)¦len(xs) - 1»):\n    print(i)\n",
        "def f(xs):\n  s = 0\n  for x in xs:\n    s += x\n«    ¦  »return s\n",
        "def f(days):\n  return «day¦days»\n", "def f(xs):\n  return «xs == []¦len(xs) == 0»\n",
        "def f(n):\n  «print¦return»(n)\n", "def f(s, t):\n  return «s + t[0]¦t[0] + s»\n",
        "def f(x):\n  return «any¦all»(x)\n", "def f(x):\n  return «str(x)¦x»\n",
        "def f(k, n):\n  return f(«k¦k - n», n)\n", "n = 1\n«print(n,\n  n)¦pass»\n"}) {
    CAPTURE(text);
    CHECK(offers_edit(text, "python"));
  }
}

TEST_CASE("comments, imports, types and variables out of scope are left alone") {
  CHECK(small_edits("#include <a>\n// 1 < 2\nstd::vector<std::pair<int, int>> v; Node *p;",
                    support_named("cpp"))
            .empty());
  CHECK(small_edits("from a import *\n# 1 < 2\n", support_named("python")).empty());
  CHECK_FALSE(offers_edit("int f(int a) { return a; } int g(int b) { return «b¦a»; }", "c"));
  CHECK_FALSE(offers_edit("namespace a { int f() { «return 1;¦;» } }", "cpp"));
  CHECK_FALSE(offers_edit(in_function("return «n¦v»;"), "c"));
  CHECK_FALSE(offers_edit("def f(a):\n  return a\ndef g(b):\n  return «b¦a»\n", "python"));
}

TEST_CASE("the likeliest edit comes first, and is described by its place") {
  const std::string text = in_function("return n * m < 7;");
  const Edit first = small_edits(text, support_named("c")).front();
  CHECK(first.line == 2);
  CHECK(describe_edit(text, first) == "`n * m < 7;` becomes `n * m <= 7;`");
}

TEST_CASE("any piece of a source gives edits that lie within it") {
  const std::string text =
      "#define N 3\nint f(int a[], b) { if (a && x[1] || !b) { scanf(\"\", a); } else for (;;) g<1>(); }\n"
      "def g(a, *b):\n  for x in a:\n    if x == () or y: return\n  else:\n    z, w = 1\n";
  bool are_within = true;
  for (const char* family : {"cpp", "python"}) {
    for (std::size_t cut = 0; cut < text.size(); ++cut) {
      for (const std::string& piece : {text.substr(0, cut), text.substr(cut)}) {
        for (const Edit& edit : small_edits(piece, support_named(family))) {
          are_within &= edit.offset + edit.length <= piece.size();
        }
      }
    }
  }
  CHECK(are_within);
}

TEST_CASE("a bundle repeats a body for each edit, and knows their lines") {
  const std::string text = "#include <stdio.h>\nint limit = 7;\nint f(int n) {\n  return n < 3;\n}\n";
  const Bundler bundler(text, support_named("c"));
  const Edit outside{text.find('7'), 1, "8"};
  const Edit inside{text.find("< 3"), 1, ">="};
  CHECK_FALSE(bundler.cost(outside));
  REQUIRE(bundler.cost(inside));
  const EditBundle bundle = bundler.bundle({nullptr, &inside});
  const auto lines = split_lines(bundle.text);
  CHECK(lines.front() == "#include <stdio.h>");
  CHECK(lines.at(bundle.lines[1].first - 1) == "if (judge_edit == 2) {");
  CHECK(lines.at(bundle.lines[1].first) == "  return n >= 3;");
  CHECK(bundle.lines[1].second == bundle.lines[1].first + 2);
  CHECK(bundle_switch(1) == "JUDGE_EDIT=2");
  CHECK_FALSE(Bundler("int f(int n) { a: if (n < 3) goto a; }", support_named("c")).cost({24, 1, ">"}));
}

}  // namespace
}  // namespace judge
