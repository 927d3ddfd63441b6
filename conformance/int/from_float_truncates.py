# A float is cut towards zero.
# level: language
# needs: floats, builtin int
# exercises: PyLong_FromDouble
# since: 3.9
print(int(2.9), int(-2.9), int(0.99), int(-0.0))
