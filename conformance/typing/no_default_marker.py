# A missing default is the singleton NoDefault.
# level: detail
# needs: functions, exceptions, type-parameters, builtin TypeError, builtin type
# exercises: nodefault_new
# since: 3.14
def f[T, *Ts, **P]():
    pass
for p in f.__type_params__:
    print(p.__default__, p.has_default(), p.evaluate_default)
print(type(p.__default__)() is p.__default__, p.__default__.__reduce__())
try:
    type(p.__default__)(1)
except TypeError as e:
    print(e)
