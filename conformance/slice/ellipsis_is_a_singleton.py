# Calling the type of Ellipsis gives Ellipsis.
# level: language
# needs:
# exercises: ellipsis_new
# since:
print(..., type(...)() is ..., bool(...))
try:
    type(...)(1)
except TypeError:
    print("TypeError")
