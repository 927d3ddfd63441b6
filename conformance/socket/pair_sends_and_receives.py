# Each receiving method takes what is there, up to its size, and an empty result is the end.
# level: detail
# needs: bytes, import _socket, builtin bytearray, builtin memoryview
# exercises: sock_recv_guts
# since: 3.9
import _socket

a, b = _socket.socketpair()
print(a.send(b"abc"), a.sendall(bytearray(b"defgh")), a.sendmsg([b"ij", memoryview(b"kl")]))
buffer, second = bytearray(3), bytearray(9)
print(b.recv(0), b.recv(2, _socket.MSG_PEEK), b.recv(1), b.recvfrom(1))
print(b.recv_into(buffer, 2), buffer, b.recvfrom_into(buffer), buffer)
print(b.recvmsg_into([buffer, second]), buffer, second)
a.close()
print(b.recv(1), a)
b.close()
