# SCM_RIGHTS gives the receiver a descriptor of its own.
# level: detail
# needs: exceptions, bytes, import _socket, import posix, builtin TypeError, builtin int
# exercises: sock_recvmsg_guts
# since: 3.14
import _socket
import posix

a, b = _socket.socketpair()
reading, writing = posix.pipe()
a.sendmsg([b"x"], [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, writing.to_bytes(4, "little"))])
data, [(level, kind, payload)], flags, sender = b.recvmsg(1, _socket.CMSG_SPACE(4))
posix.write(int.from_bytes(payload, "little"), b"through the copy")
print(data, level, kind, flags, sender, posix.read(reading, 99))
print(_socket.CMSG_LEN(1), _socket.CMSG_SPACE(1))
for item in None, (1, 2), (1, 2, "text"):
    try:
        a.sendmsg([b"x"], [item])
    except TypeError as error:
        print(error)
a.close()
b.close()
