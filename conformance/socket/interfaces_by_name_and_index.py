# Each interface's name and index lead to each other.
# level: language
# needs: generator-expressions, import socket, builtin all
# exercises: socket_if_nameindex
# since: 3.9
import socket
pairs = socket.if_nameindex()
print(all(socket.if_nametoindex(name) == index and socket.if_indextoname(index) == name for index, name in pairs))
