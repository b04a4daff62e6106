#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace judge {

enum class Isolation { Namespaces, Landlock, User, None };

/// Those that `auto` tries, strongest first.
inline constexpr std::array real_isolations{Isolation::Namespaces, Isolation::Landlock, Isolation::User};

std::string_view isolation_name(Isolation isolation);

std::optional<Isolation> parse_isolation(std::string_view name);

/// The version of Landlock in use: the kernel's, or $JUDGE_LANDLOCK_ABI if that is lower. 0 for none.
int landlock_version();

bool kernel_is_at_least(const char* version);

}  // namespace judge
