# A subclass's __init__ replaces the base's.
# level: language
# needs: functions, classes, inheritance
# exercises: slot_tp_init
# since: 3.9
class A:
    def __init__(self):
        self.a = 1
class B(A):
    def __init__(self):
        self.b = 2
class C(A):
    pass
print(B().__dict__, C().__dict__)
