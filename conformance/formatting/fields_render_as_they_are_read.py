# Fields before a syntax error have already been formatted.
# level: language
# needs:
# exercises: do_markup
# since:
class A:
    def __format__(self, spec):
        print("formatted")
        return ""


try:
    "{} }".format(A())
except ValueError:
    print("ValueError")
