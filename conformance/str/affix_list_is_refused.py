# Alternatives come in a flat tuple, not a list.
# level: language
# needs: exceptions, builtin TypeError
# exercises: unicode_startswith_impl
# since: 3.9
try:
    "a".startswith(["a"])
except TypeError:
    print("TypeError")
try:
    "a".startswith((("a",),))
except TypeError:
    print("TypeError")
