# A missing attribute's message differs for instances, classes and super.
# level: detail
# needs: del, classes, exceptions, builtin AttributeError, builtin super
# exercises: _PyObject_GenericGetAttrWithDict
# since: 3.11
class C:
    pass
try:
    C().x
except AttributeError as e:
    print(e)
try:
    C.x
except AttributeError as e:
    print(e)
try:
    del C().x
except AttributeError as e:
    print(e)
try:
    del C.x
except AttributeError as e:
    print(e)
try:
    super(C, C()).x
except AttributeError as e:
    print(e)
