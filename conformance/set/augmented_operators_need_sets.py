# The augmented operators refuse other iterables.
# level: language
# needs:
# exercises: set_isub
# since:
s = {1}
try:
    s |= [1]
except TypeError:
    print("TypeError")
try:
    s &= [1]
except TypeError:
    print("TypeError")
try:
    s -= [1]
except TypeError:
    print("TypeError")
try:
    s ^= [1]
except TypeError:
    print("TypeError")
