# index searches between its bounds.
# level: language
# needs: exceptions, bytes, builtin ValueError, builtin memoryview
# exercises: memoryview_index_impl
# since: 3.14
m = memoryview(b"abab")
print(m.index(98), m.index(97, 1), m.index(98, -2, 99))
try:
    m.index(98, 0, 1)
except ValueError:
    print("ValueError")
