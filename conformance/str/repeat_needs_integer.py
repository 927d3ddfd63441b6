# A float is no count, and a huge count overflows.
# level: language
# needs: exceptions, floats, big-ints, builtin OverflowError, builtin TypeError
# exercises: unicode_repeat
# since: 3.9
try:
    "a" * 2.0
except TypeError:
    print("TypeError")
try:
    "a" * 10**30
except OverflowError:
    print("OverflowError")
