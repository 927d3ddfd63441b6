# dir() lists the bound local names, sorted.
# level: language
# needs: functions, del, builtin dir
# exercises: _dir_locals
# since: 3.9
def f(b, a):
    print(dir())
    c = 1
    del a
    print(dir())
f(1, 2)
