# Addresses and numbers convert between text, bytes and byte orders without any lookup.
# level: detail
# needs: exceptions, import _socket, builtin Exception, builtin eval, builtin repr
# exercises: socket_inet_pton
# since: 3.14
from _socket import *

for source in (
    "inet_ntoa(inet_aton('127.1'))", "inet_pton(AF_INET, '127.1')", "inet_ntoa(b'abc')",
    "inet_ntop(AF_INET6, inet_pton(AF_INET6, '0:0::ffff:102:304'))", "inet_ntop(AF_UNIX, b'')",
    "htons(1), ntohl(1)", "htons(65536)", "htonl(-1)", "gethostbyname('127.0.0.1')",
    "getaddrinfo('127.0.0.1', 80, type=SOCK_STREAM, flags=AI_NUMERICHOST)",
    "getaddrinfo('no number', 80, flags=AI_NUMERICHOST)", "getaddrinfo(None, 1.5)",
    "getnameinfo(('::1', 80, 0, 0), NI_NUMERICHOST | NI_NUMERICSERV)",
    "getnameinfo(('127.0.0.1', 80, 0), NI_NUMERICHOST)", "if_indextoname(if_nametoindex('lo'))",
):
    try:
        print(eval(source))
    except Exception as error:
        print(repr(error))
