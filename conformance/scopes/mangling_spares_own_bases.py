# The bases of a class are not mangled with its own name.
# level: language
# needs: classes, inheritance
# exercises: codegen_class
# since: 3.9
class __Base:
    v = 1
class C(__Base):
    pass
print(C.v)
