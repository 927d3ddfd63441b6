# A view is neither added to nor repeated.
# level: language
# needs:
# exercises: memory_length
# since:
m = memoryview(b"a")
try:
    m + m
except TypeError:
    print("TypeError")
try:
    m * 2
except TypeError:
    print("TypeError")
