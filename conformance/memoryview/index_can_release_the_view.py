# A view released by an __index__ is not touched.
# level: detail
# needs: functions, classes, exceptions, builtin ValueError, builtin bytearray, builtin memoryview
# exercises: CHECK_RELEASED_AGAIN
# since: 3.10
class Releases:
    def __index__(self):
        m.release()
        return 0


m = memoryview(bytearray(1))
try:
    m[Releases()]
except ValueError as e:
    print(e)
m = memoryview(bytearray(1))
try:
    m[0] = Releases()
except ValueError as e:
    print(e)
