# A very deep tuple of classes is a RecursionError.
# level: detail
# needs: exceptions, builtin RecursionError, builtin int, builtin isinstance, builtin issubclass, builtin range, builtin str
# exercises: object_recursive_isinstance
# since: 3.9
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
