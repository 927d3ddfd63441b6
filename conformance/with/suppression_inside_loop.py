# A loop goes on after its body's exception is suppressed.
# level: language
# needs: functions, variadic-parameters, classes, with
# exercises: codegen_with_except_finish
# since: 3.9
class M:
    def __enter__(self):
        pass
    def __exit__(self, *a):
        return True
for n in 1, 0, 2:
    with M():
        print(2 // n)
