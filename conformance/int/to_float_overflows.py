# The first int that rounds beyond the largest float overflows.
# level: language
# needs: exceptions, big-ints, builtin OverflowError, builtin float
# exercises: PyLong_AsDouble
# since: 3.9
print(float(2**1024 - 2**970 - 1))
try:
    float(2**1024 - 2**970)
except OverflowError:
    print("OverflowError")
