# The format ? stores the truth of any object.
# level: language
# needs:
# exercises: pack_single
# since:
a = bytearray(2)
m = memoryview(a).cast("?")
m[0] = "yes"
m[1] = []
print(m.tolist(), a)
