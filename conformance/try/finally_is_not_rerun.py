# An error in a finally reached by break does not run it again.
# level: language
# needs:
# exercises: codegen_unwind_fblock
# since:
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
