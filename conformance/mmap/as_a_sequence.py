# A map is indexed and sliced as a bytearray of fixed size is.
# level: language
# needs: bytes, slices, import mmap, builtin len
# exercises: mmap_subscript_lock_held, mmap_ass_subscript_lock_held
# since: 3.9
import mmap
m = mmap.mmap(-1, 6)
m[:] = b"abcdef"
m[-1] = 90
m[4::-2] = b"123"
print(m[0], m[:], m[::-1], m[9:], len(m))
