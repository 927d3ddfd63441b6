# f_locals has the reading methods of a mapping.
# level: language
# needs: functions, exceptions, generators, walrus, frames, builtin KeyError, builtin list
# exercises: framelocalsproxy_methods
# since: 3.9
def g(a, b):
    yield
p = (it := g(1, 2)).gi_frame.f_locals
print(list(p), list(p.values()), list(p.items()), p.get("z", 0), p.copy(), p == {"a": 1, "b": 2})
try:
    p["z"]
except KeyError:
    print("KeyError")
