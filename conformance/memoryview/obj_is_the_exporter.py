# obj is the first exporter, through slices and further views.
# level: language
# needs:
# exercises: memory_obj_get
# since:
a = bytearray(4)
print(memoryview(memoryview(a)[1:]).obj is a)
