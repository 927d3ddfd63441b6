# Fields are rendered before a later fault is noticed, and before their own spec is expanded.
# level: detail
# needs: functions, classes, exceptions, builtin Exception, builtin ascii, builtin repr, builtin str, builtin type
# exercises: output_markup
# since: 3.9
class Loud:
    def __init__(self, name):
        self.name = name

    def __repr__(self):
        print("repr", self.name)
        return self.name

    def __format__(self, spec):
        print("format", self.name, repr(spec))
        return "3"

try:
    print("{0!r:{1}} {1:x} }".format(Loud("a"), Loud("b")))
except Exception as error:
    print(type(error).__name__, ascii(str(error)))
