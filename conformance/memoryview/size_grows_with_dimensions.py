# A memoryview has three words for each dimension.
# level: detail
# needs:
# exercises: memory_alloc
# since:
view = memoryview(b"abcd")
print(view.__sizeof__(), view.cast("B", [2, 2]).__sizeof__())
