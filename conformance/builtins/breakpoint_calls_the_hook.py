# breakpoint passes its arguments to sys.breakpointhook and returns the result.
# level: detail
# needs: lambda, keyword-arguments, variadic-parameters, del, exceptions, import sys, builtin RuntimeError, builtin breakpoint
# exercises: builtin_breakpoint
# since: 3.9
import sys
sys.breakpointhook = lambda *a, **k: (a, k)
print(breakpoint(1, k=2))
del sys.breakpointhook
try:
    breakpoint()
except RuntimeError as e:
    print(e)
