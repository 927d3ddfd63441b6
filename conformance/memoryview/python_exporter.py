# A class can export a buffer, and is told of its release.
# level: language
# needs: functions, classes, bytes, builtin bytes, builtin memoryview
# exercises: slot_bf_getbuffer
# since: 3.12
class Exporter:
    def __buffer__(self, flags):
        print("export", flags)
        return memoryview(b"data")
    def __release_buffer__(self, view):
        print("release", view.tobytes())
print(bytes(Exporter()), b"".join([Exporter(), b"!"]))
