# The report names a class by its module and qualified name.
# level: detail
# needs:
# exercises: print_exception_message
# since:
class Outer:
    class Error(Exception):
        __module__ = "package.module"
raise Outer.Error("text")
