# An annotation alone makes a name local, and is never evaluated.
# level: detail
# needs:
# exercises: codegen_annassign
# since:
x = 1
def f():
    x: undefined
    return x
try:
    f()
except UnboundLocalError as error:
    print(error)
