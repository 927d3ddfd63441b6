# %f overflows for an int beyond the floats.
# level: language
# needs:
# exercises: formatfloat
# since:
try:
    "%f" % 10**400
except OverflowError:
    print("OverflowError")
