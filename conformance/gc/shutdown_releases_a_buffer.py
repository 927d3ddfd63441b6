# A view that is still open at exit is released through its exporter's method.
# level: detail
# needs: functions, default-arguments, classes, bytes, builtin __import__, builtin memoryview
# exercises: finalize_modules, slot_bf_releasebuffer
# since: 3.12
class Exporter:
    def __buffer__(self, flags):
        return memoryview(b"abc")

    def __release_buffer__(self, view, write=__import__("os").write):
        write(1, b"released\n")


view = memoryview(Exporter())
