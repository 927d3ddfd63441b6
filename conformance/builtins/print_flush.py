# print flushes only when asked.
# level: language
# needs: functions, keyword-arguments, classes
# exercises: builtin_print_impl
# since: 3.9
class F:
    def write(self, s):
        pass
    def flush(self):
        print("flush")
print("a", file=F())
print("b", file=F(), flush=1)
