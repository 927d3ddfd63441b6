# A class stores a str subclass's name as a plain str, and an instance as it is.
# level: detail
# needs: classes, inheritance, builtin list, builtin setattr, builtin str, builtin type
# exercises: type_setattro
# since: 3.9
class S(str):
    pass
class C:
    pass
c = C()
setattr(C, S("x"), 1)
setattr(c, S("x"), 1)
print(type(list(C.__dict__)[-1]).__name__, type(list(c.__dict__)[-1]).__name__)
