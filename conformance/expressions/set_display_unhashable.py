# An unhashable element of a set display is a TypeError.
# level: language
# needs:
# exercises: BUILD_SET
# since:
try:
    {1, []}
except TypeError:
    print("TypeError")
try:
    {*[[]]}
except TypeError:
    print("TypeError")
