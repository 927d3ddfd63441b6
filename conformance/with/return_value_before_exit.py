# A return value is computed before __exit__ runs.
# level: language
# needs:
# exercises: codegen_unwind_fblock
# since:
class M:
    def __enter__(self):
        pass
    def __exit__(self, *a):
        xs.append(1)
        return True
xs = []
def f():
    with M():
        return len(xs)
print(f(), xs)
