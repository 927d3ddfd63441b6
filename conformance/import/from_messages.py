# A failed from names the module and its location as far as they are known.
# level: detail
# needs: functions, del, exceptions, import sys, builtin ImportError, builtin type
# exercises: _PyEval_ImportFrom
# since: 3.12
import sys
m = sys.modules["m"] = type(sys)("m")
def attempt():
    try:
        from m import x
    except ImportError as e:
        print(e, e.name, e.path, e.name_from)
attempt()
m.__file__ = "m.py"
attempt()
del m.__name__
attempt()
