# update, |= and setdefault on f_locals change variables.
# level: language
# needs: functions, generators, frames, builtin next
# exercises: framelocalsproxy_update
# since: 3.13
def g(a, b):
    yield a, b, c
    c = 0
it = g(1, 2)
p = it.gi_frame.f_locals
p.update({"a": 10})
p |= {"b": 20}
print(p.setdefault("a", 0), p.setdefault("c", 30), next(it))
