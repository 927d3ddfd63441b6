# The results of the two __getnewargs__ methods are checked.
# level: detail
# needs: functions, classes, exceptions, builtin Exception, builtin TypeError
# exercises: _PyObject_GetNewArguments
# since: 3.9
class A:
    def __getnewargs_ex__(self):
        return result
class B:
    def __getnewargs__(self):
        return []
for result in [], ((),), ([], {}), ((), []):
    try:
        A().__reduce_ex__(2)
    except Exception as e:
        print(e)
try:
    B().__reduce_ex__(2)
except TypeError as e:
    print(e)
