# Functions made in a loop share its variable.
# level: language
# needs: functions, builtin range
# exercises: LOAD_DEREF
# since: 3.9
def f():
    fs = []
    for i in range(3):
        def g():
            return i
        fs.append(g)
    print(fs[0](), fs[1](), fs[2]())
f()
