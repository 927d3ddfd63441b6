# Each argument needs a conversion.
# level: language
# needs: exceptions, builtin TypeError
# exercises: PyUnicode_Format
# since: 3.9
try:
    "%s" % (1, 2)
except TypeError:
    print("TypeError")
try:
    "none" % 1
except TypeError:
    print("TypeError")
