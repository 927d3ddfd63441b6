# A write through f_locals can bind a local that was unbound.
# level: language
# needs: functions, generators, frames, builtin next
# exercises: framelocalsproxy_setitem
# since: 3.13
def g():
    yield x
    x = 0
it = g()
print("x" in it.gi_frame.f_locals)
it.gi_frame.f_locals["x"] = 5
print(next(it))
