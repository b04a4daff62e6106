#pragma once

#include <seccomp.h>

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/text.hpp"

namespace judge {

inline scmp_arg_cmp bits_are(unsigned argument, std::uint64_t mask, std::uint64_t value) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

inline scmp_arg_cmp int_is(unsigned argument, std::uint64_t value) {
  return bits_are(argument, 0xFFFFFFFF, value);
}

/// A seccomp filter in the making. Calls are named in one string, with spaces between them.
class SeccompRules {
 public:
  using Conditions = std::initializer_list<scmp_arg_cmp>;

  explicit SeccompRules(std::uint32_t otherwise) : filter_(seccomp_init(otherwise), seccomp_release) {
    if (!filter_) throw JudgeError("cannot make a seccomp filter");
    constexpr std::uint32_t binary_tree = 2;
    seccomp_attr_set(filter_.get(), SCMP_FLTATR_CTL_OPTIMIZE, binary_tree);
    seccomp_attr_set(filter_.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS);
  }

  void allow(std::string_view names, Conditions conditions = {}) { add(SCMP_ACT_ALLOW, names, conditions); }

  void send_to_broker(std::string_view names, Conditions conditions = {}) {
    add(SCMP_ACT_NOTIFY, names, conditions);
  }

  void fail_with(int error, std::string_view names) { add(SCMP_ACT_ERRNO(error), names, {}); }

  /// The calls succeed without doing anything.
  void fake_success(std::string_view names, Conditions conditions = {}) {
    add(SCMP_ACT_ERRNO(0), names, conditions);
  }

  /// False, with errno set, if the kernel refuses.
  bool load() {
    errno = -seccomp_load(filter_.get());
    return errno == 0;
  }

  /// Once loaded, where the calls for the broker arrive.
  int listener() const { return seccomp_notify_fd(filter_.get()); }

 private:
  void add(std::uint32_t action, std::string_view names, Conditions conditions) {
    for (const auto name : split_words(names)) {
      const int call = seccomp_syscall_resolve_name(std::string(name).c_str());
      if (call < 0) continue;  // This architecture lacks it.
      errno = -seccomp_rule_add_array(filter_.get(), action, call, conditions.size(), conditions.begin());
      if (errno != 0) throw_errno("filter " + std::string(name));
    }
  }

  std::unique_ptr<void, decltype(&seccomp_release)> filter_;
};

}  // namespace judge
