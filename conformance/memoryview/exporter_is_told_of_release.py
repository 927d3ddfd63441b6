# __release_buffer__ gets the view that __buffer__ returned.
# level: language
# needs: functions, classes, with, bytes, builtin memoryview
# exercises: slot_bf_releasebuffer
# since: 3.12
class A:
    def __buffer__(self, flags):
        self.view = memoryview(b"a")
        return self.view

    def __release_buffer__(self, view):
        print("released", view is self.view)


with memoryview(A()):
    print("in use")
