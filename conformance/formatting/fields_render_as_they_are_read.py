# Fields before a syntax error have already been formatted.
# level: detail
# needs: functions, classes, exceptions, builtin ValueError
# exercises: do_markup
# since: 3.9
class A:
    def __format__(self, spec):
        print("formatted")
        return ""


try:
    "{} }".format(A())
except ValueError:
    print("ValueError")
