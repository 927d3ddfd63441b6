# A subclass that skips __init__ stays empty.
# level: language
# needs:
# exercises: list___init___impl
# since:
class A(list):
    def __init__(self, items):
        pass


print(A([1, 2]))
