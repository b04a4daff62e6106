#include "sandbox/landlock.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace judge {
namespace {

// Debian 12's headers end at Landlock's second version, so the later values are spelled out.
constexpr std::uint64_t first_rights = (1U << 13) - 1;
constexpr std::uint64_t refer_right = 1U << 13;
constexpr std::uint64_t truncate_right = 1U << 14;
constexpr std::uint64_t scope_sockets_and_signals = 3;

struct RulesetAttributes {
  std::uint64_t files;
  std::uint64_t network;
  std::uint64_t scopes;
};

constexpr std::uint64_t read_rights =
    LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR | LANDLOCK_ACCESS_FS_EXECUTE;
constexpr std::uint64_t write_rights = LANDLOCK_ACCESS_FS_WRITE_FILE | truncate_right;
constexpr std::uint64_t file_rights =
    LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_EXECUTE | write_rights;
constexpr std::uint64_t device_rights = LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK;

bool add_rule(int ruleset, int path, std::uint64_t access) {
  const landlock_path_beneath_attr rule{access, path};
  return ::syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
}

bool restrict_to(const Descriptor& ruleset) {
  return ::syscall(SYS_landlock_restrict_self, ruleset.get(), 0) == 0;
}

}  // namespace

LandlockRules::LandlockRules(const WorkerSetup& setup, const std::string& box)
    : version_(setup.landlock_version),
      handled_(first_rights | (version_ >= 2 ? refer_right : 0) | (version_ >= 3 ? truncate_right : 0)) {
  if (version_ < 1) throw JudgeError("this kernel has no Landlock, or has it switched off");
  for (const auto& path : setup.readable) allow(path, read_rights);
  for (const char* path :
       {"/dev/zero", "/dev/random", "/dev/urandom", "/proc/cpuinfo", "/proc/meminfo", "/proc/stat"}) {
    allow(path, read_rights);
  }
  allow("/dev/null", read_rights | write_rights);
  for (const char* given : {"/program", "/libraries"}) allow(box + given, read_rights);
  for (const char* scratch : {"/work", "/tmp"}) {
    allow(box + scratch,
          ~(device_rights | (setup.permissions.runs_own_files ? 0 : LANDLOCK_ACCESS_FS_EXECUTE)));
  }
  ruleset_ = make_ruleset();
  if (!ruleset_) throw_errno("make the Landlock rules");
}

void LandlockRules::allow(const std::string& path, std::uint64_t access) {
  Descriptor opened(::open(path.c_str(), O_PATH | O_NOFOLLOW | O_CLOEXEC));
  if (!opened && errno == EMFILE) throw_errno("open " + path);
  struct stat status {};
  if (!opened || ::fstat(opened.get(), &status) != 0 || S_ISLNK(status.st_mode)) return;
  rules_.push_back(
      {std::move(opened), access & handled_ & (S_ISDIR(status.st_mode) ? handled_ : file_rights)});
}

Descriptor LandlockRules::make_ruleset() const {
  const RulesetAttributes attributes{handled_, 0, confines_signals() ? scope_sockets_and_signals : 0};
  Descriptor ruleset(
      static_cast<int>(::syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0)));
  for (const auto& rule : rules_) {
    if (!add_rule(ruleset.get(), rule.path.get(), rule.access)) return {};
  }
  return ruleset;
}

bool LandlockRules::apply(bool with_own_proc) const {
  if (!with_own_proc) return restrict_to(ruleset_);
  // /proc/self must be opened here, in the new process. Granting all of /proc would show other processes'
  // command lines.
  const Descriptor ruleset = make_ruleset();
  const Descriptor own(::open("/proc/self", O_PATH | O_CLOEXEC));
  return add_rule(ruleset.get(), own.get(), read_rights) && restrict_to(ruleset);
}

}  // namespace judge
