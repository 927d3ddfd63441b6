# Writing through a cast changes the exporter.
# level: language
# needs:
# exercises: cast_to_1D
# since:
a = bytearray(4)
memoryview(a).cast("h")[1] = -1
print(a)
