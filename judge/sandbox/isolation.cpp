#include "sandbox/isolation.hpp"

#include <linux/landlock.h>
#include <sys/syscall.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>

#include "base/system.hpp"
#include "base/text.hpp"

namespace judge {

std::string_view isolation_name(Isolation isolation) {
  if (isolation == Isolation::Namespaces) return "namespaces";
  if (isolation == Isolation::User) return "user";
  return isolation == Isolation::Landlock ? "landlock" : "none";
}

std::optional<Isolation> parse_isolation(std::string_view name) {
  for (const auto isolation :
       {Isolation::Namespaces, Isolation::Landlock, Isolation::User, Isolation::None}) {
    if (isolation_name(isolation) == name) return isolation;
  }
  return std::nullopt;
}

bool kernel_is_at_least(const char* version) {
  utsname system{};
  return ::uname(&system) == 0 && ::strverscmp(system.release, version) >= 0;
}

int landlock_version() {
  const auto kernel =
      static_cast<int>(::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION));
  const int forced = parse_number<int>(environment_value("JUDGE_LANDLOCK_ABI").value_or("")).value_or(kernel);
  return std::max(0, std::min(kernel, forced));
}

}  // namespace judge
