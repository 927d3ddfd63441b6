# The repr of very deep nesting is a RecursionError.
# level: language
# needs:
# exercises: list_repr
# since:
a = []
for n in range(200000):
    a = [a]
try:
    repr(a)
except RecursionError:
    print("RecursionError")
