# A listening socket accepts a connection, and each end knows the other's address.
# level: detail
# needs: call-unpacking, import _socket
# exercises: sock_accept
# since: 3.9
import _socket

server, client = _socket.socket(), _socket.socket()
server.setsockopt(_socket.SOL_SOCKET, _socket.SO_REUSEADDR, 1)
server.bind(("127.0.0.1", 0))
client.settimeout(30)
with_no_listener = _socket.socket()
print(with_no_listener.connect_ex(server.getsockname()))
server.listen()
client.connect(server.getsockname())
fd, address = server._accept()
print(address == client.getsockname(), client.getpeername() == server.getsockname(), address[0])
option = _socket.SOL_SOCKET, _socket.SO_REUSEADDR
print(server.getsockopt(*option), server.getsockopt(*option, 8))
_socket.close(fd)
for socket in server, client, with_no_listener:
    socket.close()
