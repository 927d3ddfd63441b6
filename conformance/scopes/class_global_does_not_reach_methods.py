# A class's global declaration does not apply to its methods.
# level: language
# needs: functions, global, classes
# exercises: analyze_block
# since: 3.9
x = "global"
def f():
    x = "local"
    class C:
        global x
        y = x
        def m(self):
            return x
    print(C.y, C().m())
f()
