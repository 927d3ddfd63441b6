# An alias in a function is a local that closes over its variables.
# level: language
# needs: functions, exceptions, type-aliases, builtin NameError
# exercises: symtable_visit_stmt
# since: 3.12
def f(x):
    type A = x
    x += 1
    return A
print(f(1).__value__)
try:
    A
except NameError:
    print("NameError")
