# A private global name is mangled inside a class.
# level: language
# needs: functions, global, classes
# exercises: _Py_Mangle
# since: 3.9
_C__g = 1
class C:
    def m(self):
        global __h
        __h = __g + 1
C().m()
print(_C__h)
