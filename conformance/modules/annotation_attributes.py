# A module makes, replaces and deletes its annotations on demand.
# level: detail
# needs: lambda, del, exceptions, import sys, builtin AttributeError, builtin TypeError, builtin str, builtin type, builtin vars
# exercises: module_set_annotations
# since: 3.14
import sys
m = type(sys)("m")
try:
    del m.__annotations__
except AttributeError as e:
    print(e)
print(m.__annotate__, m.__annotations__, "__annotations__" in vars(m))
m.__annotate__ = lambda format: {"x": format}
print(m.__annotations__)
m.__annotations__ = 5
print(m.__annotations__, m.__annotate__)
try:
    m.__annotate__ = 1
except TypeError as e:
    print(e)
try:
    del m.__annotate__
except TypeError as e:
    print(e)
m.__annotate__ = str
try:
    m.__annotations__
except TypeError as e:
    print(e)
