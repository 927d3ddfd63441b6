# An index that closes the map is noticed before the memory is touched.
# level: detail
# needs:
# exercises: CHECK_VALID
# since:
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
