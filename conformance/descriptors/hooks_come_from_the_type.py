# __get__ on an instance does not make it a descriptor.
# level: language
# needs: classes, descriptors
# exercises: _PyObject_GenericGetAttrWithDict
# since: 3.9
class D:
    pass
d = D()
d.__get__ = print
class C:
    x = d
print(C().x is d)
