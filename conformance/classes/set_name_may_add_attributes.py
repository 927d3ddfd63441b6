# Attributes added by __set_name__ are not themselves named.
# level: language
# needs: functions, classes, builtin isinstance, builtin setattr
# exercises: type_new_set_names
# since: 3.9
class D:
    def __set_name__(self, owner, name):
        print(name)
        setattr(owner, name + "2", D())
class C:
    a = D()
print(isinstance(C.a2, D))
