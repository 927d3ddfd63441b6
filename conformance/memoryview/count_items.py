# count compares each item with the value.
# level: language
# needs: floats, bytes, builtin memoryview
# exercises: memoryview_count_impl
# since: 3.14
m = memoryview(b"aba")
print(m.count(97), m.count(97.0), m.count(b"a"))
