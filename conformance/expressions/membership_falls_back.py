# `in` tries `__contains__`, then iteration.
# level: language
# needs: functions, classes, yield-from
# exercises: PySequence_Contains
# since: 3.9
class Contains:
    def __contains__(self, item):
        return "yes"
class Iterates:
    def __iter__(self):
        yield from (1, 2)
print(0 in Contains(), 2 in Iterates(), 3 in Iterates())
