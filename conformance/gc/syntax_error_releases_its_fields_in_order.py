# A dying SyntaxError lets go of the ends of its span before its text.
# level: detail
# needs: functions, del, classes, inheritance, finalizers, builtin SyntaxError, builtin setattr, builtin str
# exercises: SyntaxError_clear
# since: 3.10
class Loud(str):
    def __del__(self):
        print(self)
error = SyntaxError()
for name in "_metadata print_file_and_line text end_offset end_lineno offset lineno filename msg".split():
    setattr(error, name, Loud(name))
del error
