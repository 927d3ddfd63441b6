# A built-in's method stored under another special name keeps its own meaning.
# level: language
# needs: classes, inheritance, builtin int
# exercises: update_one_slot
# since: 3.9
class I(int):
    __add__ = int.__sub__
    __neg__ = int.__invert__
print(I(5) + 3, -I(5))
