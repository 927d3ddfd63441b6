# dir of a module lists its dict only, which must be a dict.
# level: detail
# needs: classes, inheritance, exceptions, import sys, builtin TypeError, builtin dir, builtin type
# exercises: module_dir
# since: 3.10
import sys
class M(type(sys)):
    extra = 1
print(dir(M("m")))
class Odd(M):
    __dict__ = 1
try:
    dir(Odd("m"))
except TypeError as e:
    print(e)
try:
    Odd("m").__annotations__
except TypeError as e:
    print(e)
