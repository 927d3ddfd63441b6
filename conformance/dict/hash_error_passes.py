# get and in do not hide an error of __hash__.
# level: language
# needs: functions, classes, exceptions, builtin ZeroDivisionError
# exercises: dict_get_impl
# since: 3.9
class BadHash:
    def __hash__(self):
        raise ZeroDivisionError


try:
    {}.get(BadHash())
except ZeroDivisionError:
    print("ZeroDivisionError")
try:
    BadHash() in {}
except ZeroDivisionError:
    print("ZeroDivisionError")
