# The registry is made in the globals of the frame that is blamed.
# level: detail
# needs: lambda, variadic-parameters, import warnings, builtin exec, builtin list
# exercises: setup_context
# since: 3.9
import warnings

names = {"warn": warnings.warn}
warnings.showwarning = lambda *args: None
exec("warn('a')", names)
print(list(names["__warningregistry__"]))
