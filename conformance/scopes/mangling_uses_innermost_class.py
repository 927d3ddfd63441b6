# The innermost class gives the prefix.
# level: language
# needs: classes
# exercises: _Py_Mangle
# since: 3.9
class A:
    class __B:
        __x = 1
print(A._A__B._B__x, A._A__B.__name__)
