# The report names a class by its module and qualified name.
# level: detail
# needs: classes, inheritance, exceptions, builtin Exception
# exercises: print_exception_message
# since: 3.9
class Outer:
    class Error(Exception):
        __module__ = "package.module"
raise Outer.Error("text")
