# Each argument needs a conversion.
# level: language
# needs:
# exercises: PyUnicode_Format
# since:
try:
    "%s" % (1, 2)
except TypeError:
    print("TypeError")
try:
    "none" % 1
except TypeError:
    print("TypeError")
