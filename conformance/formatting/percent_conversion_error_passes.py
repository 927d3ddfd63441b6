# An error of __repr__ or __str__ ends the formatting.
# level: language
# needs:
# exercises: unicode_format_arg_format
# since:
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
