# A module without a usable name is not named in the error.
# level: detail
# needs:
# exercises: _Py_module_getattro_impl
# since:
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
