# A bytearray subclass's __release_buffer__ gets a view that it cannot share or keep.
# level: detail
# needs: functions, classes, inheritance, exceptions, bytes, builtin ValueError, builtin bytearray, builtin memoryview
# exercises: slot_bf_releasebuffer
# since: 3.12
class B(bytearray):
    def __release_buffer__(self, view):
        kept.append(view)
        print(view[0])
        try:
            memoryview(view)
        except ValueError as e:
            print(e)
kept = []
memoryview(B(b"a")).release()
try:
    kept[0][0]
except ValueError as e:
    print(e)
