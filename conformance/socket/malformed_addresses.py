# Each family says what form its addresses take.
# level: detail
# needs: exceptions, import _socket, builtin OSError, builtin OverflowError, builtin TypeError, builtin repr
# exercises: getsockaddrarg
# since: 3.9
import _socket

for family, address in (
    (_socket.AF_INET, ["127.0.0.1", 0]), (_socket.AF_INET, ("127.0.0.1",)), (_socket.AF_INET, (1, 0)),
    (_socket.AF_INET, ("127.0.0.1", 65536)), (_socket.AF_INET, ("127.0.0.1", 1 << 40)),
    (_socket.AF_INET, ("a\0", 0)), (_socket.AF_UNIX, "x" * 108), (_socket.AF_UNIX, 1),
):
    socket = _socket.socket(family)
    try:
        socket.bind(address)
    except (TypeError, OverflowError, OSError) as error:
        print(repr(error))
    socket.close()
