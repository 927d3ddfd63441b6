# A float type converts an int first.
# level: language
# needs: exceptions, big-ints, builtin OverflowError, builtin format
# exercises: _PyLong_FormatAdvancedWriter
# since: 3.9
print(format(3, "f"), format(3, ".1e"), format(3, "%"), format(10**7, "g"))
try:
    format(10**400, "f")
except OverflowError:
    print("OverflowError")
