# A view of an array takes its format.
# level: detail
# needs:
# exercises: adjust_fmt
# since:
import array

m = memoryview(array.array("d", [1, 2]))
print(m.format, m.itemsize, m.tolist(), m == array.array("b", [1, 2]))
try:
    memoryview(array.array("w", "a"))[0]
except NotImplementedError as e:
    print(e)
