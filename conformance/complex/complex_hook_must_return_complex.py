# __complex__ may not return a float.
# level: language
# needs:
# exercises: try_complex_special_method
# since:
class A:
    def __complex__(self):
        return 1.0


try:
    complex(A())
except TypeError:
    print("TypeError")
