# An error of __repr__ or __str__ ends the formatting.
# level: language
# needs: functions, classes, exceptions, builtin ZeroDivisionError
# exercises: unicode_format_arg_format
# since: 3.9
class BadRepr:
    def __repr__(self):
        raise ZeroDivisionError


try:
    "%r" % BadRepr()
except ZeroDivisionError:
    print("ZeroDivisionError")
try:
    "%s" % BadRepr()
except ZeroDivisionError:
    print("ZeroDivisionError")
