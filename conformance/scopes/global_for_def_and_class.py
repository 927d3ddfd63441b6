# def and class bind a name that is declared global.
# level: language
# needs: functions, global, classes
# exercises: STORE_GLOBAL
# since: 3.9
def f():
    global g, C
    def g():
        return 1
    class C:
        v = 2
f()
print(g(), C.v)
