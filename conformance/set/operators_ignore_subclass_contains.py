# Operators read a subclass's members without its __contains__.
# level: language
# needs: functions, classes, inheritance, sets, builtin len, builtin set
# exercises: set_intersection
# since: 3.9
class S(set):
    def __contains__(self, x):
        return True


print(1 in S(), len({1} & S()), {1} <= S())
