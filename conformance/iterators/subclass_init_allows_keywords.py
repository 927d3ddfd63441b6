# filter and reversed accept keywords only for a subclass with its own __init__.
# level: detail
# needs:
# exercises: filter_new
# since:
class F(filter):
    def __init__(self, *a, **k):
        print(k)
class G(filter):
    pass
print(list(F(None, [1], tag=2)))
try:
    G(None, [], tag=2)
except TypeError as e:
    print(e)
