# The outer manager sees no exception once the inner suppresses it.
# level: language
# needs:
# exercises: codegen_with
# since:
class M:
    def __enter__(self):
        pass
    def __exit__(self, t, v, tb):
        print(t is None)
        return True
with M(), M():
    raise KeyError
