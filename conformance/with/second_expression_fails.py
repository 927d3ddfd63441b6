# The first manager guards the evaluation of the second.
# level: language
# needs:
# exercises: codegen_with
# since:
class M:
    def __enter__(self):
        pass
    def __exit__(self, t, v, tb):
        print(t is NameError)
        return True
with M(), missing:
    print("body")
print("after")
