# A failure to bind the target is seen by `__exit__`.
# level: language
# needs: functions, variadic-parameters, classes, with
# exercises: codegen_with_inner
# since: 3.9
class Manager:
    def __enter__(self):
        return 1
    def __exit__(self, kind, *rest):
        print(kind.__name__)
        return True
with Manager() as (a, b):
    print("not reached")
