# Assigning to a finished class does not call __set_name__.
# level: language
# needs: functions, classes, inheritance
# exercises: type_new_set_names
# since: 3.9
class D:
    def __set_name__(self, owner, name):
        print(name)
class C:
    early = D()
C.late = D()
class Sub(C):
    pass
