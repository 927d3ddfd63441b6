# A class body cannot read an enclosing variable that is not yet bound.
# level: language
# needs: functions, classes, exceptions, builtin NameError
# exercises: LOAD_FROM_DICT_OR_DEREF
# since: 3.9
def f():
    class C:
        try:
            x
        except NameError:
            print("NameError")
    x = 1
f()
