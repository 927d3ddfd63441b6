# %c overflows outside the code points.
# level: language
# needs: exceptions, builtin OverflowError
# exercises: formatchar
# since: 3.9
try:
    "%c" % 0x110000
except OverflowError:
    print("OverflowError")
try:
    "%c" % -1
except OverflowError:
    print("OverflowError")
