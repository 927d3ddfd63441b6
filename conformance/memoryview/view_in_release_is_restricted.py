# A subclass's __release_buffer__ cannot make new views of its argument.
# level: detail
# needs:
# exercises: CHECK_RESTRICTED
# since:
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
