# __complex__ may return a subclass, with a warning.
# level: detail
# needs: functions, classes, inheritance, exceptions, complex, import warnings, builtin DeprecationWarning, builtin complex
# exercises: try_complex_special_method
# since: 3.9
import warnings


class MyComplex(complex):
    pass


class A:
    def __complex__(self):
        return MyComplex(1j)


warnings.simplefilter("error")
try:
    complex(A())
except DeprecationWarning as e:
    print(e)
