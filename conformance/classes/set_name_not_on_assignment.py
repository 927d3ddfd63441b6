# Assigning to a finished class does not call __set_name__.
# level: language
# needs:
# exercises: type_new_set_names
# since:
class D:
    def __set_name__(self, owner, name):
        print(name)
class C:
    early = D()
C.late = D()
class Sub(C):
    pass
