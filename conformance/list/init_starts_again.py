# __init__ empties the list first, even when given that list.
# level: detail
# needs: functions, default-arguments, keyword-arguments, classes, inheritance, builtin list, builtin super
# exercises: list___init___impl
# since: 3.9
l = [1, 2]
l.__init__("ab"); print(l)
l.__init__(l); print(l)
class L(list):
    def __new__(cls, items, extra=None): return super().__new__(cls)
print(L("a", extra=1))
