# count compares each item with the value.
# level: language
# needs:
# exercises: memoryview_count_impl
# since:
m = memoryview(b"aba")
print(m.count(97), m.count(97.0), m.count(b"a"))
