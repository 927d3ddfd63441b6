# __release_buffer__ gets the view back when it is released.
# level: language
# needs: functions, classes, bytes, builtin memoryview
# exercises: slot_bf_releasebuffer
# since: 3.12
class C:
    def __buffer__(self, flags):
        self.view = memoryview(b"a")
        return self.view
    def __release_buffer__(self, view):
        print("release", view is self.view)
m = memoryview(C())
print("held")
m.release()
