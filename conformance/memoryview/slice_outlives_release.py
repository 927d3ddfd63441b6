# A slice stays valid when its parent is released.
# level: language
# needs:
# exercises: mbuf_add_view
# since:
m = memoryview(b"abc")
s = m[1:]
m.release()
print(s.tobytes())
