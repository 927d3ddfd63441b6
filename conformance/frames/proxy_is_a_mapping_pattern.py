# The locals proxy matches a mapping pattern.
# level: detail
# needs:
# exercises: PyFrameLocalsProxy_Type
# since:
def g(a):
    yield
match (it := g(1)).gi_frame.f_locals:
    case {"a": v}:
        print(v)
