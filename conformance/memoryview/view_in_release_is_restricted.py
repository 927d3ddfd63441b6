# A subclass's __release_buffer__ cannot make new views of its argument.
# level: detail
# needs: functions, classes, inheritance, exceptions, bytes, slices, builtin ValueError, builtin bytearray, builtin memoryview
# exercises: CHECK_RESTRICTED
# since: 3.12
class A(bytearray):
    def __release_buffer__(self, view):
        print(view.tobytes())
        try:
            memoryview(view)
        except ValueError as e:
            print(e)
        try:
            view[:]
        except ValueError as e:
            print(e)


memoryview(A(b"a")).release()
