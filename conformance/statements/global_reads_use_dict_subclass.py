# A function reads globals through a dict subclass's hooks and writes around them.
# level: detail
# needs:
# exercises: _PyEval_LoadGlobalStackRef
# since:
class G(dict):
    def __missing__(self, k):
        return k
    def __setitem__(self, k, v):
        print("set", k)
g = G()
exec("def f():\n global y\n y = anything", g, ns := {})
ns["f"]()
print(g["y"])
