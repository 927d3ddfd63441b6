# Leading underscores of the class name are dropped in mangling.
# level: language
# needs: classes
# exercises: _Py_Mangle
# since: 3.9
class __Ab_:
    __x = 1
print(__Ab_._Ab___x)
