# A key that hashes and compares like a variable's name finds that variable.
# level: detail
# needs: functions, classes, generators, walrus, frames, builtin hash, builtin next
# exercises: framelocalsproxy_getkeyindex
# since: 3.13
class K:
    def __hash__(self):
        return hash("a")
    def __eq__(self, o):
        return o == "a"
def g(a):
    yield a
p = (it := g(1)).gi_frame.f_locals
p[K()] = 2
print(p[K()], next(it))
