# An int subclass with a __repr__ prints by it.
# level: detail
# needs: functions, classes, inheritance, builtin int, builtin str
# exercises: long_to_decimal_string
# since: 3.9
class N(int):
    def __repr__(self):
        return "N"


print(N(1), str(N(1)), int.__repr__(N(1)))
