# Targets before a nested one that fails stay bound.
# level: language
# needs: exceptions, builtin TypeError
# exercises: UNPACK_SEQUENCE
# since: 3.9
a = c = 0
try:
    a, (b,), c = 1, 2, 3
except TypeError:
    print("TypeError")
print(a, c)
