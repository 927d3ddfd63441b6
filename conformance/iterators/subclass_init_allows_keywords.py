# filter and reversed accept keywords only for a subclass with its own __init__.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, classes, inheritance, exceptions, builtin TypeError, builtin filter, builtin list
# exercises: filter_new
# since: 3.11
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
