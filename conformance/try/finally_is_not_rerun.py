# An error in a finally reached by break does not run it again.
# level: language
# needs: functions, exceptions, builtin KeyError
# exercises: codegen_unwind_fblock
# since: 3.9
def f():
    while True:
        try:
            break
        finally:
            print("finally")
            raise KeyError
try:
    f()
except KeyError:
    print("KeyError")
