# A lambda in a class body cannot see the class's variables.
# level: language
# needs: lambda, classes, exceptions, builtin NameError
# exercises: symtable_visit_expr
# since: 3.9
class C:
    x = 1
    f = lambda: x
try:
    C.f()
except NameError:
    print("NameError")
