# A large float is converted exactly.
# level: language
# needs: floats, builtin int
# exercises: PyLong_FromDouble
# since: 3.9
print(int(1e23), int(-(2.0**63)), int(2.0**63))
