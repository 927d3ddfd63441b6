# The first manager guards the evaluation of the second.
# level: language
# needs: functions, classes, with, builtin NameError
# exercises: codegen_with
# since: 3.9
class M:
    def __enter__(self):
        pass
    def __exit__(self, t, v, tb):
        print(t is NameError)
        return True
with M(), missing:
    print("body")
print("after")
