# The type c shows a code point.
# level: language
# needs: exceptions, builtin OverflowError, builtin format
# exercises: format_long_internal
# since: 3.9
print(format(0x20AC, "c"), format(65, "*>3c"))
try:
    format(0x110000, "c")
except OverflowError:
    print("OverflowError")
try:
    format(-1, "c")
except OverflowError:
    print("OverflowError")
