# An uncaught exception of a program's own class is reported by that name.
# level: language
# needs:
# exercises: print_exception_message
# since:
class Mishap(Exception):
    pass
print("before")
raise Mishap("details")
