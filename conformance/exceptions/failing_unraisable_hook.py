# An error in the unraisable hook is reported by the default one.
# level: detail
# needs: functions, keyword-arguments, classes, finalizers, import sys, builtin chr
# exercises: format_unraisable_v
# since: 3.10
import sys
class Tail:
    def write(self, text):
        parts.append(text)
    def flush(self):
        pass
class C:
    __del__ = [].pop
parts = []
sys.stderr, sys.unraisablehook = Tail(), chr
C()
lines = "".join(parts).splitlines()
print(lines[0], lines[-1], sep="\n")
