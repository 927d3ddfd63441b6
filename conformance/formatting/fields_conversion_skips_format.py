# After a conversion the object's __format__ is not used.
# level: language
# needs: functions, classes
# exercises: output_markup
# since: 3.9
class A:
    def __format__(self, spec):
        return "format"

    def __str__(self):
        return "str"


print("{0} {0!s:>4}".format(A()))
