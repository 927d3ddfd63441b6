# A search in a map starts at its position, and ignores an end that has no start.
# level: detail
# needs: bytes, slices, import mmap
# exercises: mmap_gfind_lock_held
# since: 3.14
import mmap
m = mmap.mmap(-1, 6)
m[:] = b"abcabc"
m.seek(1)
print(m.find(b"a"), m.find(b"a", 0), m.rfind(b"a", -6, -3), m.find(b"c", None, 0), m.find(b"", 4, 2))
