#pragma once

#include <sys/types.h>

#include <optional>

#include "sandbox/protocol.hpp"

namespace judge {

/// The folders that the judge fills and empties through its descriptors.
struct Box {
  std::string path;
  Descriptor work;
  Descriptor tmp;
  Descriptor program;
  Descriptor libraries;
};

/// Like `fork`, but the child is PID 1 of new user, PID, mount, network, IPC and host name namespaces.
pid_t fork_into_namespaces(bool map_every_user);

/// Replaces the child's file system with one that holds the readable paths, a few devices, the box and a
/// /tmp of its own.
Box enter_new_root(const WorkerSetup& setup, std::optional<uid_t> user);

}  // namespace judge
