# __complex__ is preferred to __float__.
# level: language
# needs: functions, classes, floats, complex, builtin complex
# exercises: try_complex_special_method
# since: 3.9
class A:
    def __complex__(self):
        return 2j

    def __float__(self):
        return 1.0


print(complex(A()))
