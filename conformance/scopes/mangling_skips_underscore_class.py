# A class named only with underscores mangles nothing.
# level: language
# needs:
# exercises: _Py_Mangle
# since:
class __:
    __x = 1
print(__.__x)
