# A bad member of the tuple matters only if it is reached.
# level: language
# needs:
# exercises: unicode_endswith_impl
# since:
print("abc".endswith(("c", 1)))
try:
    "abc".endswith((1, "c"))
except TypeError:
    print("TypeError")
