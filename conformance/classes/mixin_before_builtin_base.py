# __base__ is the base that gives the layout, not always the first.
# level: language
# needs: functions, classes, inheritance, multiple-inheritance, builtin list
# exercises: best_base
# since: 3.9
class Mixin:
    def twice(self):
        return self + self
class L(Mixin, list):
    pass
print(L([1]).twice(), L.__base__ is list)
