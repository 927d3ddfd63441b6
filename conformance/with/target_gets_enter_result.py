# The target is what __enter__ returns, and it outlives the block.
# level: language
# needs: functions, variadic-parameters, classes, with
# exercises: codegen_with
# since: 3.9
class M:
    def __enter__(self):
        return "value"
    def __exit__(self, *a):
        print("exit", a)
with M() as v:
    print(v)
print(v)
