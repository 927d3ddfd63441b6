# Views are not ordered.
# level: language
# needs:
# exercises: memory_richcompare
# since:
try:
    memoryview(b"a") < memoryview(b"b")
except TypeError:
    print("TypeError")
