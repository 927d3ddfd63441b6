# An exception whose __str__ fails is still reported.
# level: language
# needs: functions, classes, inheritance, exceptions, builtin Exception
# exercises: print_exception_message
# since: 3.9
class Broken(Exception):
    def __str__(self):
        return 1 // 0
print("before")
raise Broken
