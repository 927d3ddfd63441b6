# A float is cut towards zero.
# level: language
# needs:
# exercises: PyLong_FromDouble
# since:
print(int(2.9), int(-2.9), int(0.99), int(-0.0))
