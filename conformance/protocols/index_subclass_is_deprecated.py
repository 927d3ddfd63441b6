# __index__, __int__ and __float__ may return a subclass, with a warning.
# level: detail
# needs: functions, classes, inheritance, exceptions, import warnings, builtin DeprecationWarning, builtin float, builtin hex, builtin int
# exercises: _PyNumber_Index
# since: 3.9
import warnings
warnings.simplefilter("error")
class F(float):
    pass
class C:
    def __index__(self):
        return True
    __int__ = __index__
    def __float__(self):
        return F(1)
for f in hex, int, float:
    try:
        f(C())
    except DeprecationWarning as e:
        print(e)
