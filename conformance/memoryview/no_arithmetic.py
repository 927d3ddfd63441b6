# A view is neither added to nor repeated.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin memoryview
# exercises: memory_length
# since: 3.9
m = memoryview(b"a")
try:
    m + m
except TypeError:
    print("TypeError")
try:
    m * 2
except TypeError:
    print("TypeError")
