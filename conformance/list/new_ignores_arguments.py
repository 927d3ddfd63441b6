# A subclass that skips __init__ stays empty.
# level: language
# needs: functions, classes, inheritance, builtin list
# exercises: list___init___impl
# since: 3.9
class A(list):
    def __init__(self, items):
        pass


print(A([1, 2]))
