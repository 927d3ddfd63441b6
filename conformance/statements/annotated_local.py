# An annotation alone makes a name local, and is never evaluated.
# level: detail
# needs: functions, exceptions, annotations, builtin UnboundLocalError
# exercises: codegen_annassign
# since: 3.11
x = 1
def f():
    x: undefined
    return x
try:
    f()
except UnboundLocalError as error:
    print(error)
