# __complex__ may not return a float.
# level: language
# needs: functions, classes, exceptions, floats, builtin TypeError, builtin complex
# exercises: try_complex_special_method
# since: 3.9
class A:
    def __complex__(self):
        return 1.0


try:
    complex(A())
except TypeError:
    print("TypeError")
