# print looks up the file's write method before it converts the value.
# level: detail
# needs: functions, keyword-arguments, classes, builtin len
# exercises: PyFile_WriteObject
# since: 3.9
class File:
    def __getattr__(self, name):
        print("looks up", name)
        return len
class Value:
    def __str__(self):
        print("converts")
        return ""
print(Value(), file=File())
