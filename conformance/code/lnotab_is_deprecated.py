# co_lnotab still encodes large steps in pieces, with a warning.
# level: detail
# needs: lambda, variadic-parameters, import warnings, builtin compile, builtin list
# exercises: decode_linetable
# since: 3.14
import warnings
warnings.showwarning = lambda message, *rest: print(message)
print(list(compile("a" + "\n" * 300 + "[" + "b," * 200 + "]\nwhile c:\n d", "f", "exec").co_lnotab))
