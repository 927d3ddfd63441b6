# obj is the first exporter, through slices and further views.
# level: language
# needs: slices, builtin bytearray, builtin memoryview
# exercises: memory_obj_get
# since: 3.9
a = bytearray(4)
print(memoryview(memoryview(a)[1:]).obj is a)
