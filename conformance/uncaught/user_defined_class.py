# An uncaught exception of a program's own class is reported by that name.
# level: language
# needs: classes, inheritance, exceptions, builtin Exception
# exercises: print_exception_message
# since: 3.9
class Mishap(Exception):
    pass
print("before")
raise Mishap("details")
