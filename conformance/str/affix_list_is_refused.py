# Alternatives come in a flat tuple, not a list.
# level: language
# needs:
# exercises: unicode_startswith_impl
# since:
try:
    "a".startswith(["a"])
except TypeError:
    print("TypeError")
try:
    "a".startswith((("a",),))
except TypeError:
    print("TypeError")
