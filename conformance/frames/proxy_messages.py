# The locals proxy explains missing names, removals and bad arguments.
# level: detail
# needs: functions, del, exceptions, generators, walrus, frames, builtin KeyError, builtin TypeError, builtin ValueError
# exercises: framelocalsproxy_getitem
# since: 3.13
def g(a):
    yield
p = (it := g(1)).gi_frame.f_locals
try:
    p["z"]
except KeyError as e:
    print(e)
try:
    del p["a"]
except ValueError as e:
    print(e)
try:
    p.pop("a")
except ValueError as e:
    print(e)
try:
    del p["z"]
except KeyError as e:
    print(e)
try:
    p.get()
except TypeError as e:
    print(e)
try:
    p.update([])
except TypeError as e:
    print(e)
try:
    p[[]]
except TypeError as e:
    print(e)
print(p.pop("z", 0))
