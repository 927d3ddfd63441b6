# An assignment expression that is skipped binds nothing.
# level: language
# needs: functions, exceptions, walrus, builtin UnboundLocalError
# exercises: codegen_boolop
# since: 3.9
def f():
    0 and (x := 1)
    return x
try:
    f()
except UnboundLocalError:
    print("UnboundLocalError")
