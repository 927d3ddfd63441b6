# find looks only for text.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: unicode_find_impl
# since: 3.9
try:
    "a".find(97)
except TypeError:
    print("TypeError")
try:
    "a".rfind(b"a")
except TypeError:
    print("TypeError")
