# breakpoint passes its arguments to sys.breakpointhook and returns the result.
# level: detail
# needs:
# exercises: builtin_breakpoint
# since:
import sys
sys.breakpointhook = lambda *a, **k: (a, k)
print(breakpoint(1, k=2))
del sys.breakpointhook
try:
    breakpoint()
except RuntimeError as e:
    print(e)
