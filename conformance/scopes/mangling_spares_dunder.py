# A name that ends in two underscores is not mangled, but one with a single underscore is.
# level: language
# needs: classes
# exercises: _Py_Mangle
# since: 3.9
class C:
    __a__ = 1
    __b_ = 2
    _c = 3
print(C.__a__, C._C__b_, C._c)
