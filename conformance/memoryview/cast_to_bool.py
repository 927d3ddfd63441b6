# The format ? stores the truth of any object.
# level: language
# needs: builtin bytearray, builtin memoryview
# exercises: pack_single
# since: 3.9
a = bytearray(2)
m = memoryview(a).cast("?")
m[0] = "yes"
m[1] = []
print(m.tolist(), a)
