# Writing through a cast changes the exporter.
# level: language
# needs: builtin bytearray, builtin memoryview
# exercises: cast_to_1D
# since: 3.9
a = bytearray(4)
memoryview(a).cast("h")[1] = -1
print(a)
