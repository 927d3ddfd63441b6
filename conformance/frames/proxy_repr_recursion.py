# A proxy that contains itself prints an ellipsis.
# level: detail
# needs: functions, generators, walrus, frames, builtin len
# exercises: framelocalsproxy_repr
# since: 3.13
def g(a):
    yield
p = (it := g(1)).gi_frame.f_locals
p["a"] = p
p[5] = "any key"
print(p, len(p), 5 in p, p.keys(), p.values()[1])
