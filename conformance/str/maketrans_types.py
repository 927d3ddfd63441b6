# A single argument is a dict with text or integer keys.
# level: language
# needs: exceptions, floats, builtin TypeError, builtin str
# exercises: unicode_maketrans_impl
# since: 3.9
try:
    str.maketrans("a")
except TypeError:
    print("TypeError")
try:
    str.maketrans({1.5: 1})
except TypeError:
    print("TypeError")
try:
    str.maketrans({}, "")
except TypeError:
    print("TypeError")
