// One lwIP socket that never waits. Arduino's WiFiUDP would allocate on every poll.
#include <lwip/sockets.h>

#include "app/board.h"

namespace {

constexpr uint16_t kDevicePort = 19'821;

// Bound to no address, so it outlasts a change of network.
int udpSocket = -1;

sockaddr_in socketAddressOf(uint32_t address, uint16_t port) {
  sockaddr_in result{};
  result.sin_len = sizeof result;
  result.sin_family = AF_INET;
  result.sin_port = lwip_htons(port);
  result.sin_addr.s_addr = lwip_htonl(address);
  return result;
}

int openSocket() {
  const int opened = lwip_socket(AF_INET, SOCK_DGRAM, IPPROTO_UDP);
  if (opened < 0) return -1;
  const int yes = 1;
  const sockaddr_in local = socketAddressOf(INADDR_ANY, kDevicePort);
  if (lwip_fcntl(opened, F_SETFL, O_NONBLOCK) == 0 &&
      lwip_setsockopt(opened, SOL_SOCKET, SO_BROADCAST, &yes, sizeof yes) == 0 &&
      lwip_bind(opened, reinterpret_cast<const sockaddr*>(&local), sizeof local) == 0)
    return opened;
  lwip_close(opened);
  return -1;
}

// Any call into lwIP aborts until Wi-Fi has started it, and an address proves that it has.
bool isReady() {
  if (twinpet::board::wifiAddress() == 0) return false;
  if (udpSocket < 0) udpSocket = openSocket();
  return udpSocket >= 0;
}

}  // namespace

namespace twinpet::board {

// A packet that finds no room is lost, as any other may be.
void sendUdp(uint32_t address, uint16_t port, std::string_view packet) {
  if (!isReady()) return;
  const sockaddr_in to = socketAddressOf(address, port);
  lwip_sendto(udpSocket, packet.data(), packet.size(), 0, reinterpret_cast<const sockaddr*>(&to), sizeof to);
}

int32_t receiveUdp(Span<uint8_t> buffer, Endpoint& from) {
  if (!isReady()) return 0;
  sockaddr_in sender{};
  socklen_t senderBytes = sizeof sender;
  const int32_t length =
      lwip_recvfrom(udpSocket, buffer.begin(), buffer.length(), 0, reinterpret_cast<sockaddr*>(&sender), &senderBytes);
  if (length <= 0) return 0;
  from = {lwip_ntohl(sender.sin_addr.s_addr), lwip_ntohs(sender.sin_port)};
  return length;
}

}  // namespace twinpet::board
