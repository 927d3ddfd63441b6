# A view of an array takes its format.
# level: detail
# needs: exceptions, import array, builtin NotImplementedError, builtin memoryview
# exercises: adjust_fmt
# since: 3.13
import array

m = memoryview(array.array("d", [1, 2]))
print(m.format, m.itemsize, m.tolist(), m == array.array("b", [1, 2]))
try:
    memoryview(array.array("w", "a"))[0]
except NotImplementedError as e:
    print(e)
