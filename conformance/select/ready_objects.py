# `select` gives back the very objects that are ready.
# level: detail
# needs: functions, call-unpacking, classes, exceptions, bytes, import os, import select, builtin Exception, builtin ascii, builtin str, builtin type
# exercises: select_select_impl
# since: 3.9
import os
import select

class File:
    def fileno(self):
        return reader

reader, writer = os.pipe()
file = File()
print(select.select([file], [], [], 0))
os.write(writer, b"x")
print(select.select([file, reader], (writer,), [], None) == ([file, reader], [writer], []))
for args in (1, [], []), ([], [], [], -1), ([], [], [], "1"), ([5000], [], []), (["a"], [], []):
    try:
        print(select.select(*args))
    except Exception as error:
        print(type(error).__name__, ascii(str(error)))
