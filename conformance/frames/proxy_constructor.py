# The proxy type takes exactly one frame.
# level: detail
# needs: keyword-arguments, exceptions, generator-expressions, frames, builtin TypeError, builtin list, builtin type
# exercises: framelocalsproxy_new
# since: 3.13
it = (x for x in "")
Proxy = type(it.gi_frame.f_locals)
print(Proxy.__name__, list(Proxy(it.gi_frame)))
try:
    Proxy()
except TypeError as e:
    print(e)
try:
    Proxy(1)
except TypeError as e:
    print(e)
try:
    Proxy(it.gi_frame, x=1)
except TypeError as e:
    print(e)
