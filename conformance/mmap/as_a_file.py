# A map is read and written at a position, and never grows by writing.
# level: language
# needs: exceptions, bytes, import mmap, builtin ValueError
# exercises: mmap_mmap_readline_impl, mmap_mmap_seek_impl, mmap_mmap_write_impl
# since: 3.9
import mmap
m = mmap.mmap(-1, 8)
print(m.write(b"ab\ncd"), m.tell())
m.seek(0)
print(m.readline(), m.read_byte(), m.read(), m.read(1))
try:
    m.write(b"x")
except ValueError:
    print("ValueError")
