# An unhashable element of a set display is a TypeError.
# level: language
# needs: display-unpacking, exceptions, sets, builtin TypeError
# exercises: BUILD_SET
# since: 3.9
try:
    {1, []}
except TypeError:
    print("TypeError")
try:
    {*[[]]}
except TypeError:
    print("TypeError")
