# A datagram that is too long for the buffer is cut, and the flags say so.
# level: detail
# needs: keyword-arguments, bytes, import _socket, builtin bytearray
# exercises: sock_recvmsg_guts
# since: 3.9
import _socket

socket = _socket.socket(type=_socket.SOCK_DGRAM)
socket.bind(("127.0.0.1", 0))
for data in b"first", b"", b"third":
    socket.sendto(data, socket.getsockname())
data, control, flags, sender = socket.recvmsg(2)
print(data, control, flags == _socket.MSG_TRUNC, sender == socket.getsockname())
print(socket.recv(9), socket.recv_into(bytearray(2), 0, _socket.MSG_TRUNC))
socket.close()
