# A float type converts an int first.
# level: language
# needs:
# exercises: _PyLong_FormatAdvancedWriter
# since:
print(format(3, "f"), format(3, ".1e"), format(3, "%"), format(10**7, "g"))
try:
    format(10**400, "f")
except OverflowError:
    print("OverflowError")
