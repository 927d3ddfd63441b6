# A class named only with underscores mangles nothing.
# level: language
# needs: classes
# exercises: _Py_Mangle
# since: 3.9
class __:
    __x = 1
print(__.__x)
