#pragma once

#include "diagnosis/rewording.hpp"
#include "diagnosis/wording.hpp"

// What diagnosis says of JavaScript. In a table, the first row that matches wins.

namespace judge::javascript::advice {

constexpr Rewording exceptions[] = {
    {"Cannot read properties of undefined (reading '{property}')",
     {"undefined-value",
      "The value that {property} is asked of is undefined. Is an index past the end, or a name or key "
      "misspelt?"}},
    {"Cannot read properties of null (reading '{property}')",
     {"null-value", "The value that {property} is asked of is null."}},
    {"Cannot set properties of undefined",
     {"undefined-value", "The value that is assigned into is undefined; create it first."}},
    {"ReferenceError: Cannot access '{name}' before initialization",
     {"used-before-declaration", "{name} is used above the line that declares it."}},
    {"ReferenceError: require is not defined",
     {"require-in-module", "This file is a module, which uses import in place of require."}},
    {"ReferenceError: {name} is not defined",
     {"undeclared-name", "Nothing called {name} exists here. Check its spelling and its scope."}},
    {"Assignment to constant variable",
     {"constant-assigned", "A const cannot be changed; declare it with let."}},
    {"Cannot mix BigInt and other types",
     {"mixed-bigint", "A BigInt computes only with a BigInt; write 1n, or BigInt(x)."}},
    {"TypeError: {name} is not a function",
     {"not-a-function", "{name} is called, but it is no function. Check its spelling."}},
    {"ENOENT: no such file or directory, open '{file}'", finding::no_such_file},
};

}  // namespace judge::javascript::advice
