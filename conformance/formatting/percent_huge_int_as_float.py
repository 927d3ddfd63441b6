# %f overflows for an int beyond the floats.
# level: language
# needs: exceptions, big-ints, builtin OverflowError
# exercises: formatfloat
# since: 3.9
try:
    "%f" % 10**400
except OverflowError:
    print("OverflowError")
