# A manager stays open across a yield, and close exits it.
# level: language
# needs:
# exercises: codegen_with
# since:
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
