# Every bool is one of two objects.
# level: language
# needs: builtin bool
# exercises: PyBool_FromLong
# since: 3.9
print(bool(7) is True, bool("") is False, (1 < 2) is True, bool.__new__(bool, [0]) is True)
