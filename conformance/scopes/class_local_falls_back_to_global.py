# A name that a class binds is first read from the globals, not from the function.
# level: language
# needs: functions, classes
# exercises: LOAD_NAME
# since: 3.9
x = "global"
def f():
    x = "function"
    class C:
        x = x
    return C.x
print(f())
