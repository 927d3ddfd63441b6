# A manager stays open across a yield, and close exits it.
# level: language
# needs: functions, classes, with, generators, builtin GeneratorExit, builtin next
# exercises: codegen_with
# since: 3.9
class M:
    def __enter__(self):
        pass
    def __exit__(self, t, v, tb):
        print("exit", t is GeneratorExit)
def g():
    with M():
        yield 1
it = g()
print(next(it))
it.close()
