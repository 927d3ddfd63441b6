# A memoryview has three words for each dimension.
# level: detail
# needs: bytes, builtin memoryview
# exercises: memory_alloc
# since: 3.9
view = memoryview(b"abcd")
print(view.__sizeof__(), view.cast("B", [2, 2]).__sizeof__())
