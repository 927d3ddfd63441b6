# print flushes only when asked.
# level: language
# needs:
# exercises: builtin_print_impl
# since:
class F:
    def write(self, s):
        pass
    def flush(self):
        print("flush")
print("a", file=F())
print("b", file=F(), flush=1)
