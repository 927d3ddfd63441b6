# The bases of a class are not mangled with its own name.
# level: language
# needs:
# exercises: codegen_class
# since:
class __Base:
    v = 1
class C(__Base):
    pass
print(C.v)
