# A socket that is dropped while open gives a ResourceWarning, and is then closed.
# level: detail
# needs: keyword-arguments, del, with, comprehensions, import _socket, import warnings
# exercises: sock_finalize
# since: 3.11
import _socket
import warnings

a, b = _socket.socketpair()
with warnings.catch_warnings(record=True, action="always") as caught:
    del a
print([warning.category.__name__ for warning in caught], b.recv(1))
b.close()
