# A slice stays valid when its parent is released.
# level: language
# needs: bytes, slices, builtin memoryview
# exercises: mbuf_add_view
# since: 3.9
m = memoryview(b"abc")
s = m[1:]
m.release()
print(s.tobytes())
