# The file name may be bytes or a path-like object.
# level: detail
# needs: functions, classes, bytes, builtin compile
# exercises: PyUnicode_FSDecoder
# since: 3.9
class P:
    def __fspath__(self):
        return "path.py"
print(compile("", b"bytes.py", "exec").co_filename, compile("", P(), "exec").co_filename)
