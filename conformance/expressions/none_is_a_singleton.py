# Calling the type of None gives None, and takes no arguments.
# level: language
# needs: exceptions, builtin TypeError, builtin type
# exercises: none_new
# since: 3.9
print(type(None)() is None)
try:
    type(None)(1)
except TypeError:
    print("TypeError")
