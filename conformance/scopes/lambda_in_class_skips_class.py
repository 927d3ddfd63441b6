# A lambda in a class body cannot see the class's variables.
# level: language
# needs:
# exercises: symtable_visit_expr
# since:
class C:
    x = 1
    f = lambda: x
try:
    C.f()
except NameError:
    print("NameError")
