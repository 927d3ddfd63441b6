# Calling the type of None gives None, and takes no arguments.
# level: language
# needs:
# exercises: none_new
# since:
print(type(None)() is None)
try:
    type(None)(1)
except TypeError:
    print("TypeError")
