#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/descriptor.hpp"
#include "base/wire.hpp"
#include "sandbox/sandbox.hpp"

// The judge and a worker talk over a packet socket:
//
//   judge:  WorkerSetup
//   worker: Reply holding the box's path, with the descriptors of `work`, `tmp`, `program` and `libraries`
//   judge:  Launch, with standard input, output and error; later perhaps `cancel_message`
//   worker: Reply holding a RunStatus; and so on, until the judge closes the socket

namespace judge {

constexpr std::string_view worker_argument = "--sandbox-worker";
constexpr std::string_view cancel_message = "!";
/// During a run at a terminal, the judge sends this, and the worker sends it back once the program waits.
constexpr std::string_view waiting_message = "?";

struct WorkerSetup {
  Isolation isolation = Isolation::None;
  Permissions permissions;
  bool traces_processes = false;  ///< Each run has a ProcessTree.
  int landlock_version = 0;
  std::string temporary_folder;
  std::vector<std::string> readable;  ///< Links and real paths, with no link above any of them.

  template <class Wire>
  void transfer(Wire& wire) {
    wire(isolation, permissions, traces_processes, landlock_version, temporary_folder, readable);
  }
};

/// See started_interpreter.hpp and staying.hpp.
enum class LaunchMode { Plain, StartInterpreter, Fork, Continue };

struct Launch {
  std::vector<std::string> arguments;
  std::vector<std::string> environment;
  RunLimits limits;
  bool reads_own_proc = false;
  LaunchMode mode = LaunchMode::Plain;
  bool may_stay = false;
  std::string folder;  ///< See start_folder.hpp.

  template <class Wire>
  void transfer(Wire& wire) {
    wire(arguments, environment, limits, reads_own_proc, mode, may_stay, folder);
  }
};

struct Reply {
  std::string error;
  std::string box;
  RunStatus status;
  LaunchMode mode = LaunchMode::Plain;  ///< What the worker was able to do.

  template <class Wire>
  void transfer(Wire& wire) {
    wire(error, box, status, mode);
  }
};

struct Packet {
  std::string bytes;
  std::vector<Descriptor> descriptors;
};

/// Returns false if the other side has closed the socket.
bool send_packet(int socket, std::string_view bytes, const std::vector<int>& descriptors = {});

/// Returns nothing if the other side has closed the socket.
std::optional<Packet> receive_packet(int socket);

/// Takes the next packet if it has arrived and is `waiting_message`.
bool take_waiting_message(int socket);

template <class Message>
std::string encode(Message message) {
  WireWriter writer;
  message.transfer(writer);
  return writer.bytes();
}

template <class Message>
Message decode(const Packet& packet) {
  WireReader reader(packet.bytes);
  Message message;
  message.transfer(reader);
  return message;
}

}  // namespace judge
