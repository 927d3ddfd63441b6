# An error of the table other than LookupError is raised.
# level: language
# needs: functions, classes, exceptions, builtin ZeroDivisionError
# exercises: charmaptranslate_lookup
# since: 3.9
class Table:
    def __getitem__(self, key):
        raise ZeroDivisionError


print(["".translate(Table())])
try:
    "a".translate(Table())
except ZeroDivisionError:
    print("ZeroDivisionError")
