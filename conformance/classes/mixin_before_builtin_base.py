# __base__ is the base that gives the layout, not always the first.
# level: language
# needs:
# exercises: best_base
# since:
class Mixin:
    def twice(self):
        return self + self
class L(Mixin, list):
    pass
print(L([1]).twice(), L.__base__ is list)
