# %c overflows outside the code points.
# level: language
# needs:
# exercises: formatchar
# since:
try:
    "%c" % 0x110000
except OverflowError:
    print("OverflowError")
try:
    "%c" % -1
except OverflowError:
    print("OverflowError")
