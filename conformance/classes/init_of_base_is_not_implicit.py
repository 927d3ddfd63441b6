# A subclass's __init__ replaces the base's.
# level: language
# needs:
# exercises: slot_tp_init
# since:
class A:
    def __init__(self):
        self.a = 1
class B(A):
    def __init__(self):
        self.b = 2
class C(A):
    pass
print(B().__dict__, C().__dict__)
