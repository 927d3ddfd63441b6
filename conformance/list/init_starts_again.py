# __init__ empties the list first, even when given that list.
# level: detail
# needs:
# exercises: list___init___impl
# since:
l = [1, 2]
l.__init__("ab"); print(l)
l.__init__(l); print(l)
class L(list):
    def __new__(cls, items, extra=None): return super().__new__(cls)
print(L("a", extra=1))
