# A relative import warns when it must guess its package, or __spec__ disagrees.
# level: detail
# needs: lambda, keyword-arguments, variadic-parameters, classes, import sys, import warnings, builtin __import__
# exercises: resolve_name
# since: 3.12
import sys, warnings
warnings.showwarning = lambda message, category, *rest: print(category.__name__, message)
warnings.simplefilter("always")
class Spec:
    parent = "other"
for names in {"__name__": "sys.x"}, {"__name__": "sys", "__path__": []}, {"__package__": "sys", "__spec__": Spec}:
    print(__import__("", names, level=1))
