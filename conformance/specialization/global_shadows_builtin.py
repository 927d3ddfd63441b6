# A hot load of a built-in sees a global that is defined later.
# level: detail
# needs:
# exercises: _Py_Specialize_LoadGlobal
# since:
def f():
    return len("ab")
seen = [f() for _ in range(10)]
len = lambda text: "global"
seen.append(f())
del len
print(seen, f())
