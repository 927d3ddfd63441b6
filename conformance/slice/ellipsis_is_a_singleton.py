# Calling the type of Ellipsis gives Ellipsis.
# level: language
# needs: exceptions, builtin TypeError, builtin bool, builtin type
# exercises: ellipsis_new
# since: 3.9
print(..., type(...)() is ..., bool(...))
try:
    type(...)(1)
except TypeError:
    print("TypeError")
