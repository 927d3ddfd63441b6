# A mixin overrides a built-in base only if it comes first.
# level: language
# needs:
# exercises: fixup_slot_dispatchers
# since:
class Mixin:
    def __getitem__(self, k):
        return "mixin"
class First(Mixin, list):
    pass
class Last(list, Mixin):
    pass
print(First([1])[0], Last([1])[0])
