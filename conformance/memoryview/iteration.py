# A view is iterable in both directions, and searchable.
# level: language
# needs: bytes, builtin list, builtin memoryview, builtin reversed
# exercises: memoryiter_next
# since: 3.9
m = memoryview(b"abc")
print(list(m), list(reversed(m)), 98 in m, b"b" in m)
