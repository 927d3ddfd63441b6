# A mixin overrides a built-in base only if it comes first.
# level: language
# needs: functions, classes, inheritance, multiple-inheritance, builtin list
# exercises: fixup_slot_dispatchers
# since: 3.9
class Mixin:
    def __getitem__(self, k):
        return "mixin"
class First(Mixin, list):
    pass
class Last(list, Mixin):
    pass
print(First([1])[0], Last([1])[0])
