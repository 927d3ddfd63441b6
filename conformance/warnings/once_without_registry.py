# Without a registry, once remembers in onceregistry.
# level: detail
# needs: lambda, variadic-parameters, import warnings, builtin UserWarning
# exercises: get_once_registry
# since: 3.9
import warnings

warnings.showwarning = lambda *args: print(args[2])
warnings.simplefilter("once")
warnings.warn_explicit("a", UserWarning, "first", 1)
warnings.warn_explicit("a", UserWarning, "second", 2)
print(("a", UserWarning) in warnings.onceregistry)
