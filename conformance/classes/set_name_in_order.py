# __set_name__ is called for each name in order, and before __init_subclass__.
# level: language
# needs: functions, classes, inheritance, init-subclass
# exercises: type_new_set_names
# since: 3.9
class D:
    def __set_name__(self, owner, name):
        print(owner.__name__, name)
class A:
    def __init_subclass__(cls):
        print("subclass")
class B(A):
    z = a = D()
