# A compiler warning has the file and line, and as an error becomes a SyntaxError.
# level: detail
# needs: lambda, variadic-parameters, exceptions, import warnings, builtin SyntaxError, builtin compile
# exercises: _PyCompile_Warn
# since: 3.12
import warnings
warnings.showwarning = lambda message, category, name, line, *rest: print(category.__name__, name, line)
compile("\n\nx is 1", "name.py", "exec")
warnings.simplefilter("error")
try:
    compile("\nif x is not (): pass", "<test>", "exec")
except SyntaxError as e:
    print(e.msg, e.lineno, e.offset, e.end_lineno, e.end_offset)
