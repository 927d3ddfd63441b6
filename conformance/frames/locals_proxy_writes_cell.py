# A write through f_locals reaches a captured variable.
# level: language
# needs: functions, generators, frames, builtin next
# exercises: framelocalsproxy_setitem
# since: 3.13
def g(x):
    def inner():
        return x
    yield inner
it = g(1)
inner = next(it)
it.gi_frame.f_locals["x"] = 2
print(inner())
