# An annotation without a value makes no variable.
# level: language
# needs:
# exercises: codegen_annassign
# since:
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
