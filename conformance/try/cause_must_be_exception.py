# A cause must be an exception or None.
# level: language
# needs:
# exercises: do_raise
# since:
try:
    raise KeyError from 1
except TypeError:
    print("TypeError")
try:
    raise KeyError from int
except TypeError:
    print("TypeError")
