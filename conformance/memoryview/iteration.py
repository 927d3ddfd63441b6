# A view is iterable in both directions, and searchable.
# level: language
# needs:
# exercises: memoryiter_next
# since:
m = memoryview(b"abc")
print(list(m), list(reversed(m)), 98 in m, b"b" in m)
