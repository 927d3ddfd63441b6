# A file's readinto may not claim more than was asked for.
# level: detail
# needs: functions, classes, exceptions, bytes, import io, import marshal, builtin TypeError, builtin ValueError, builtin len
# exercises: r_string
# since: 3.11
import io
import marshal


class F:
    def read(self, n):
        return b""

    def readinto(self, buffer):
        return len(buffer) + 1


try:
    marshal.load(F())
except ValueError as e:
    print(e)
try:
    marshal.load(io.StringIO())
except TypeError as e:
    print(e)
