#include "kinds/bindings.hpp"
#include "languages/java/parts.hpp"

namespace judge::java {
namespace {

std::string_view interface_of(const Outline& code, std::size_t at) {
  if (!code.is(at - 1, "new")) return "";
  if (code.is_any(at, "ArrayList LinkedList")) return "List";
  if (code.is_any(at, "HashMap LinkedHashMap TreeMap")) return "Map";
  return code.is_any(at, "HashSet LinkedHashSet TreeSet") ? "Set" : "";
}

}  // namespace

const NameRules name_rules{
    .types_lead = true,
    .import_words = "import",
    .open_module = {"java", "lang"},
    .value_types =
        "ArrayDeque ArrayList BigInteger Deque HashMap HashSet LinkedList List Map PriorityQueue Queue "
        "Random Scanner Set Stack Stream String StringBuffer StringBuilder TreeMap TreeSet",
    .library_names =
        "Arrays Collections Math abs binarySearch contains copyOf fill indexOf max min parseInt pow reverse "
        "sort split sqrt stream substring sum",
    .customary_methods =
        "clone close compare compareTo equals hashCode hasNext iterator main next run toString",
    .type_implied = interface_of};

}  // namespace judge::java
