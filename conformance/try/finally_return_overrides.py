# return in finally replaces the body's value.
# level: language
# needs: functions, exceptions
# exercises: codegen_unwind_fblock
# since: 3.9
def f():
    try:
        return print("evaluated")
    finally:
        return 2
print(f())
