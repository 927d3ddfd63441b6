# print does nothing when sys.stdout is None, and fails when it is missing.
# level: detail
# needs: keyword-arguments, del, exceptions, import sys, builtin RuntimeError
# exercises: builtin_print_impl
# since: 3.9
import sys
out, sys.stdout = sys.stdout, None
print("lost", sep=1)
del sys.stdout
try:
    print("lost")
except RuntimeError as e:
    sys.stdout = out
    print(e)
