# A function reads globals through a dict subclass's hooks and writes around them.
# level: detail
# needs: functions, global, classes, inheritance, walrus, builtin dict, builtin exec
# exercises: _PyEval_LoadGlobalStackRef
# since: 3.9
class G(dict):
    def __missing__(self, k):
        return k
    def __setitem__(self, k, v):
        print("set", k)
g = G()
exec("def f():\n global y\n y = anything", g, ns := {})
ns["f"]()
print(g["y"])
