#include "kinds/bindings.hpp"
#include "languages/native/parts.hpp"

namespace judge::native {
namespace {

std::string_view pointer_made(const Outline& code, std::size_t at) {
  return code.is(at, "make_unique") ? "unique_ptr" : code.is(at, "make_shared") ? "shared_ptr" : "";
}

}  // namespace

const NameRules name_rules{
    .types_lead = true,
    .import_words = "using",
    .open_module = {"std"},
    .value_types =
        "array bitset deque forward_list list map multimap multiset pair priority_queue queue set stack "
        "string stringstream tuple unordered_map unordered_set vector",
    .library_names =
        "abs accumulate atoi binary_search bsearch calloc copy count fgets fill find fopen free gcd getline "
        "lower_bound malloc max max_element memcpy min min_element pow printf qsort realloc reverse scanf "
        "sort sqrt stable_sort strcat strcmp strcpy strlen strtok swap transform unique upper_bound",
    .headers =
        "algorithm cassert cctype cmath cstdio cstdlib cstring ctime fstream functional iomanip iostream "
        "memory numeric random sstream utility",
    .type_implied = pointer_made};

}  // namespace judge::native
