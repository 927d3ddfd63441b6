# A missing attribute's message differs for instances, classes and super.
# level: detail
# needs:
# exercises: _PyObject_GenericGetAttrWithDict
# since:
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
