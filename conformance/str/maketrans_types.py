# A single argument is a dict with text or integer keys.
# level: language
# needs:
# exercises: unicode_maketrans_impl
# since:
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
