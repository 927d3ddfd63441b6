# `dict.get` raises TypeError for an object whose `__hash__` returns a float as its key.
# level: language
# needs:
# exercises: dict_get_impl
# since:
class FloatHash:
    def __hash__(self):
        return 1.0
table = {1: "a"}
try:
    print(table.get(FloatHash(), "default"))
except TypeError:
    print("TypeError")
