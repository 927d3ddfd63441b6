# `dict.pop` raises TypeError for an object whose `__hash__` returns a float as its key.
# level: language
# needs:
# exercises: dict_pop_impl
# since:
class FloatHash:
    def __hash__(self):
        return 1.0
table = {1: "a"}
try:
    print(table.pop(FloatHash()))
except TypeError:
    print("TypeError")
