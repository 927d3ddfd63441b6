# An index that closes the map is noticed before the memory is touched.
# level: detail
# needs: functions, classes, exceptions, import mmap, builtin ValueError
# exercises: CHECK_VALID
# since: 3.11
import mmap
m = mmap.mmap(-1, 4)
class Closer:
    def __index__(self):
        m.close()
        return 0
try:
    m[Closer()]
except ValueError as e:
    print(e)
