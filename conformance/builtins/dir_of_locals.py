# dir() lists the bound local names, sorted.
# level: language
# needs:
# exercises: _dir_locals
# since:
def f(b, a):
    print(dir())
    c = 1
    del a
    print(dir())
f(1, 2)
