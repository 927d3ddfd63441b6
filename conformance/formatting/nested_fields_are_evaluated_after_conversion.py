# A field is converted before the fields of its specification are formatted.
# level: detail
# needs: functions, classes
# exercises: output_markup
# since: 3.9
class A:
    def __repr__(self):
        print("repr")
        return ""

    def __format__(self, spec):
        print("format")
        return ""


"{0!r:{0}}".format(A())
