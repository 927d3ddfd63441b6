# Only exceptions can be raised, or be causes.
# level: detail
# needs: functions, classes, inheritance, exceptions, builtin Exception, builtin RuntimeError, builtin TypeError, builtin exec
# exercises: do_raise
# since: 3.9
class Odd(Exception):
    def __new__(cls):
        return 1
for source in "raise 1", "raise KeyError from 1", "raise Odd", "raise":
    try:
        exec(source)
    except (TypeError, RuntimeError) as error:
        print(error)
