# A hot load of a built-in sees a global that is defined later.
# level: detail
# needs: functions, lambda, del, comprehensions, builtin range
# exercises: _Py_Specialize_LoadGlobal
# since: 3.9
def f():
    return len("ab")
seen = [f() for _ in range(10)]
len = lambda text: "global"
seen.append(f())
del len
print(seen, f())
