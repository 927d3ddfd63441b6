# def and class bind a name that is declared global.
# level: language
# needs:
# exercises: STORE_GLOBAL
# since:
def f():
    global g, C
    def g():
        return 1
    class C:
        v = 2
f()
print(g(), C.v)
