# find looks only for text.
# level: language
# needs:
# exercises: unicode_find_impl
# since:
try:
    "a".find(97)
except TypeError:
    print("TypeError")
try:
    "a".rfind(b"a")
except TypeError:
    print("TypeError")
