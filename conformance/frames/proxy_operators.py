# Unions with a proxy give dicts, and two proxies are equal only for one frame.
# level: detail
# needs: functions, exceptions, generators, frames, builtin TypeError, builtin reversed
# exercises: framelocalsproxy_or
# since: 3.13
def g(a, b):
    yield
x, y = g(1, 2), g(1, 2)
p, q = x.gi_frame.f_locals, y.gi_frame.f_locals
print(p | {"a": 0}, {"a": 0, "z": 0} | p, p | q, p == q, p == x.gi_frame.f_locals, p != {}, reversed(p))
try:
    p | []
except TypeError as e:
    print(e)
try:
    p < q
except TypeError as e:
    print(e)
