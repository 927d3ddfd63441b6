# An annotation without a value makes no variable.
# level: language
# needs: classes, exceptions, annotations, builtin AttributeError, builtin NameError, builtin int
# exercises: codegen_annassign
# since: 3.9
x: int
class C:
    y: int
try:
    x
except NameError:
    print("NameError")
try:
    C.y
except AttributeError:
    print("AttributeError")
