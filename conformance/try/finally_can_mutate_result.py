# finally can change the returned object but not which one it is.
# level: language
# needs: functions, exceptions
# exercises: codegen_unwind_fblock
# since: 3.9
def f():
    x = [1]
    try:
        return x
    finally:
        x.append(2)
        x = None
print(f())
