# A bad member of the tuple matters only if it is reached.
# level: detail
# needs: exceptions, builtin TypeError
# exercises: unicode_endswith_impl
# since: 3.9
print("abc".endswith(("c", 1)))
try:
    "abc".endswith((1, "c"))
except TypeError:
    print("TypeError")
