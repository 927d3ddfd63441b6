# A timeout of zero raises BlockingIOError, and a positive one TimeoutError.
# level: detail
# needs: keyword-arguments, exceptions, floats, import _socket, builtin OSError, builtin TimeoutError, builtin TypeError, builtin ValueError, builtin bytes, builtin repr
# exercises: sock_call_ex
# since: 3.14
import _socket

a, b = _socket.socketpair()
for timeout in 0, 0.01, -1, "1":
    try:
        a.settimeout(timeout)
        print(a.getblocking(), a.timeout)
        a.recv(1)
    except (OSError, ValueError, TypeError) as error:
        print(repr(error))
try:
    a.sendall(bytes(1 << 24))
except TimeoutError as error:
    print(repr(error))
_socket.setdefaulttimeout(2)
fresh = _socket.socket(fileno=b.detach())
print(fresh.gettimeout(), fresh.family, fresh.type, b.fileno())
a.close()
fresh.close()
