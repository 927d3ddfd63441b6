# A level beyond the stack blames <sys>.
# level: detail
# needs: lambda, keyword-arguments, variadic-parameters, slices, import warnings
# exercises: setup_context
# since: 3.13
import warnings

warnings.showwarning = lambda *args: print(args[2:4])
warnings.warn("a", stacklevel=99)
