# An augmented assignment makes its name local.
# level: language
# needs:
# exercises: codegen_augassign
# since:
n = 1
def f():
    n += 1
try:
    f()
except UnboundLocalError:
    print("UnboundLocalError")
