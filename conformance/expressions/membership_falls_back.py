# `in` tries `__contains__`, then iteration.
# level: language
# needs:
# exercises: PySequence_Contains
# since:
class Contains:
    def __contains__(self, item):
        return "yes"
class Iterates:
    def __iter__(self):
        yield from (1, 2)
print(0 in Contains(), 2 in Iterates(), 3 in Iterates())
