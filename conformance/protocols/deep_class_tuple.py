# A very deep tuple of classes is a RecursionError.
# level: detail
# needs:
# exercises: object_recursive_isinstance
# since:
classes = int
for _ in range(500000):
    classes = (classes,)
try:
    isinstance("", classes)
except RecursionError:
    print("RecursionError")
try:
    issubclass(str, classes)
except RecursionError:
    print("RecursionError")
