# Rebinding the manager's name or the target does not affect the exit.
# level: language
# needs: functions, variadic-parameters, classes, with
# exercises: codegen_with
# since: 3.9
class M:
    def __enter__(self):
        return self
    def __exit__(self, *a):
        print("exit")
m = M()
with m as m:
    m = None
