# Listing the network interfaces raises OSError when no descriptor can be opened.
# level: detail
# needs: exceptions, import _socket, import resource, builtin OSError
# exercises: socket_if_nameindex
# since: 3.9
import _socket, resource
resource.setrlimit(resource.RLIMIT_NOFILE, (0, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
try:
    _socket.if_nameindex()
except OSError:
    print("OSError")
