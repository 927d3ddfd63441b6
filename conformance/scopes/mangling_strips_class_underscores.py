# Leading underscores of the class name are dropped in mangling.
# level: language
# needs:
# exercises: _Py_Mangle
# since:
class __Ab_:
    __x = 1
print(__Ab_._Ab___x)
