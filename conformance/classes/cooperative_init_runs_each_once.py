# In a diamond, super() runs each __init__ once.
# level: language
# needs: functions, classes, inheritance, multiple-inheritance, builtin super
# exercises: do_super_lookup
# since: 3.9
class A:
    def __init__(self):
        print("A")
class B(A):
    def __init__(self):
        print("B")
        super().__init__()
class C(A):
    def __init__(self):
        print("C")
        super().__init__()
class D(B, C):
    def __init__(self):
        print("D")
        super().__init__()
D()
