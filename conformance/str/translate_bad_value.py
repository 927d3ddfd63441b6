# A table cannot give a float or bytes.
# level: language
# needs: exceptions, floats, bytes, builtin TypeError
# exercises: charmaptranslate_lookup
# since: 3.9
try:
    "a".translate({97: 1.0})
except TypeError:
    print("TypeError")
try:
    "a".translate({97: b"x"})
except TypeError:
    print("TypeError")
