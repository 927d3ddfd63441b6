# An error of __eq__ is raised by add, in and discard.
# level: language
# needs: functions, classes, exceptions, sets, builtin ZeroDivisionError
# exercises: set_add_entry
# since: 3.9
class BadEq:
    def __hash__(self):
        return 1

    def __eq__(self, other):
        raise ZeroDivisionError


s = {BadEq()}
try:
    s.add(BadEq())
except ZeroDivisionError:
    print("ZeroDivisionError")
try:
    BadEq() in s
except ZeroDivisionError:
    print("ZeroDivisionError")
try:
    s.discard(BadEq())
except ZeroDivisionError:
    print("ZeroDivisionError")
