#include "sandbox/protocol.hpp"

#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>

namespace judge {
namespace {

constexpr std::size_t most_descriptors = 4;
constexpr std::size_t largest_packet = 192 * KiB;

struct alignas(cmsghdr) ControlBuffer {
  std::array<char, CMSG_SPACE(most_descriptors * sizeof(int))> bytes{};
};

}  // namespace

bool send_packet(int socket, std::string_view bytes, const std::vector<int>& descriptors) {
  if (bytes.size() > largest_packet) throw JudgeError("a command is too long for the sandbox");
  // A worker's own filter allows `send` but not `sendmsg`.
  if (descriptors.empty()) {
    return TEMP_FAILURE_RETRY(::send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL)) >= 0;
  }

  const std::size_t size = descriptors.size() * sizeof(int);
  iovec data{const_cast<char*>(bytes.data()), bytes.size()};
  ControlBuffer control;
  msghdr message{
      .msg_iov = &data, .msg_iovlen = 1, .msg_control = &control, .msg_controllen = CMSG_SPACE(size)};
  auto* header = reinterpret_cast<cmsghdr*>(&control);
  header->cmsg_len = CMSG_LEN(size);
  header->cmsg_level = SOL_SOCKET;
  header->cmsg_type = SCM_RIGHTS;
  std::memcpy(CMSG_DATA(header), descriptors.data(), size);
  return TEMP_FAILURE_RETRY(::sendmsg(socket, &message, MSG_NOSIGNAL)) >= 0;
}

bool take_waiting_message(int socket) {
  std::array<char, 2> start{};
  const ssize_t size = ::recv(socket, start.data(), start.size(), MSG_PEEK | MSG_DONTWAIT);
  return size == 1 && start[0] == waiting_message[0] && ::recv(socket, start.data(), start.size(), 0) == 1;
}

std::optional<Packet> receive_packet(int socket) {
  std::array<char, largest_packet> buffer;
  iovec data{buffer.data(), buffer.size()};
  ControlBuffer control;
  msghdr message{
      .msg_iov = &data, .msg_iovlen = 1, .msg_control = &control, .msg_controllen = sizeof control};
  const ssize_t size = TEMP_FAILURE_RETRY(::recvmsg(socket, &message, MSG_CMSG_CLOEXEC));
  if (size <= 0) return std::nullopt;

  Packet packet{std::string(buffer.data(), size), {}};
  if (const cmsghdr* header = CMSG_FIRSTHDR(&message)) {
    std::array<int, most_descriptors + 1> numbers{};
    const std::size_t length = header->cmsg_len - CMSG_LEN(0);
    std::memcpy(numbers.data(), CMSG_DATA(header), length);
    for (std::size_t index = 0; index < length / sizeof(int); ++index) {
      packet.descriptors.emplace_back(numbers.at(index));
    }
  }
  return packet;
}

}  // namespace judge
