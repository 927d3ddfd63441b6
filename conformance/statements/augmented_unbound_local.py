# An augmented assignment makes its name local.
# level: language
# needs: functions, exceptions, builtin UnboundLocalError
# exercises: codegen_augassign
# since: 3.9
n = 1
def f():
    n += 1
try:
    f()
except UnboundLocalError:
    print("UnboundLocalError")
