# Giving a plain function a generator's code is deprecated.
# level: detail
# needs: functions, exceptions, generators, code-objects, import warnings, builtin DeprecationWarning
# exercises: func_set_code
# since: 3.13
import warnings
warnings.simplefilter("error")
def f():
    pass
def g():
    yield
try:
    f.__code__ = g.__code__
except DeprecationWarning as e:
    print(e)
