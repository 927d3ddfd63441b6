# An exception whose __str__ fails is still reported.
# level: language
# needs:
# exercises: print_exception_message
# since:
class Broken(Exception):
    def __str__(self):
        return 1 // 0
print("before")
raise Broken
