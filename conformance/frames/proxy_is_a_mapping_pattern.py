# The locals proxy matches a mapping pattern.
# level: detail
# needs: functions, generators, walrus, match, frames
# exercises: PyFrameLocalsProxy_Type
# since: 3.10
def g(a):
    yield
match (it := g(1)).gi_frame.f_locals:
    case {"a": v}:
        print(v)
