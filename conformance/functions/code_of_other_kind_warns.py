# Giving a plain function a generator's code is deprecated.
# level: detail
# needs:
# exercises: func_set_code
# since:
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
