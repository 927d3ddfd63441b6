# An error of __eq__ ends a look-up, and changes nothing.
# level: language
# needs: functions, classes, exceptions, builtin ZeroDivisionError, builtin list
# exercises: _Py_dict_lookup
# since: 3.9
class BadEq:
    def __hash__(self):
        return 1

    def __eq__(self, other):
        raise ZeroDivisionError


d = {BadEq(): 0}
try:
    d.get(BadEq())
except ZeroDivisionError:
    print("ZeroDivisionError")
try:
    d[BadEq()] = 1
except ZeroDivisionError:
    print("ZeroDivisionError")
try:
    d.pop(BadEq(), 0)
except ZeroDivisionError:
    print("ZeroDivisionError")
print(list(d.values()))
