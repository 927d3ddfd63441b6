# A module without a usable name is not named in the error.
# level: detail
# needs: del, exceptions, import sys, builtin AttributeError, builtin TypeError, builtin type
# exercises: _Py_module_getattro_impl
# since: 3.11
import sys
m = type(sys)("m")
try:
    m.x
except AttributeError as e:
    print(e)
try:
    del m.x
except AttributeError as e:
    print(e)
m.__name__ = 1
try:
    m.x
except AttributeError as e:
    print(e)
m.__getattr__ = 1
try:
    m.x
except TypeError as e:
    print(e)
