# The first int that rounds beyond the largest float overflows.
# level: language
# needs:
# exercises: PyLong_AsDouble
# since:
print(float(2**1024 - 2**970 - 1))
try:
    float(2**1024 - 2**970)
except OverflowError:
    print("OverflowError")
