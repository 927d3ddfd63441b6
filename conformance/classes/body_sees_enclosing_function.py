# A class body reads its own names before those of the function around it.
# level: language
# needs: functions, classes, builtin locals
# exercises: LOAD_FROM_DICT_OR_DEREF
# since: 3.9
def f():
    x = "function"
    class C:
        first = x
        locals()["x"] = "class"
        second = x
    return C.first, C.second
print(f())
