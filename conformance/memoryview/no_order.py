# Views are not ordered.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin memoryview
# exercises: memory_richcompare
# since: 3.9
try:
    memoryview(b"a") < memoryview(b"b")
except TypeError:
    print("TypeError")
